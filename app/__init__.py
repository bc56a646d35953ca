"""Entry points: the command line, the web server and the Streamlit app."""
