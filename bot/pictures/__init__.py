"""Pictures, drawn with Pillow. Drawing takes milliseconds, so callers keep it off the event loop."""
