"""The engine's speed: what `nucleum bench` measures. docs/performance.md has the method."""
