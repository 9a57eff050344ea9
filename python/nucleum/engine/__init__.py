"""`Game` and `VecGame`, on the Rust core."""
