"""The parts of the Calibration and Rubrics pages."""
