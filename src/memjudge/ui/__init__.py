"""The dashboard's parts. The pages that arrange them are in the top-level `pages/` folder."""
