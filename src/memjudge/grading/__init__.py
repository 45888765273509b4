"""Rule checks. Each answers pass, fail or unsure, and a wrong answer costs more than an open one."""
