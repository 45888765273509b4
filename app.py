"""The dashboard. `memjudge serve` runs it, and so does `streamlit run app.py`."""

import streamlit as st

from memjudge.ui.app.server import MIDDLEWARE, ROUTES, lifespan, main

# A callable, because with a script Streamlit would serve the files in pages/ on their own.
app = st.App(main, routes=ROUTES, middleware=MIDDLEWARE, lifespan=lifespan)
