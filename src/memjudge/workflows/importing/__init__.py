"""Importing trials from files: the Data page and `memjudge import`.

`pipeline` takes files through the `steps`. Beside it are an import's options and result, the preview, the
choice of a score, the signs of a misread, posting through the API, and taking an import back.
"""
