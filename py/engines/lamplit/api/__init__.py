"""The application: all that lies between the engines and the page. `door.py` is the way in."""
