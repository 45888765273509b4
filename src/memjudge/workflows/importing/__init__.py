"""Importing trials from files: the Data page and `memjudge import`.

`pipeline` is the way from a file to published trials. Beside it are the preview, the choice of a score, the
signs of a misread, posting through the API, and taking an import back.
"""
