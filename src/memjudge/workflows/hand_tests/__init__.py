"""The Hand test page: a tester's round through a suite, in their agent's own chat window."""
