"""Traces from OpenTelemetry, OpenInference and Langfuse as trials."""
