"""Settings, logs, and the opening of the store and the engine that the settings name."""
