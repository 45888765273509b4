"""The parts of the Review and Queues pages. The review screen itself is in `static/review/`."""
