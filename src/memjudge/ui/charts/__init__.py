"""Plotly figures: their one theme, and the kinds of chart that the pages and `memjudge.plot` use.

A figure is built as the JSON that Plotly's script takes, as Plotly's Python objects would take longer to
check it than a page may take. ui/static/app/charts.js draws it.
"""
