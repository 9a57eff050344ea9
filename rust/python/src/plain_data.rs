//! A quick test that data from a caller is small, before Python reads it.

use pyo3::{
    prelude::*,
    types::{PyBool, PyDict, PyInt, PyList, PyString},
};

/// Whether the data is of JSON's own types without floats, has fewer than `size` values and letters,
/// and nests no deeper than `depth`.
#[pyfunction]
pub fn is_plain(data: &Bound<'_, PyAny>, mut size: usize, depth: usize) -> bool {
    fits(data, &mut size, depth)
}

fn fits(value: &Bound<'_, PyAny>, left: &mut usize, depth: usize) -> bool {
    // Testing the type first is quicker than a cast that fails.
    let is_text = value.is_exact_instance_of::<PyString>();
    let letters = if is_text { value.len().unwrap_or(*left) } else { 0 };
    // Two for each value, since its container counts it too.
    *left = left.saturating_sub(2 + letters);
    if *left == 0 {
        false
    } else if is_text
        || value.is_none()
        || value.is_exact_instance_of::<PyInt>()
        || value.is_exact_instance_of::<PyBool>()
    {
        true
    } else if let Ok(list) = value.cast_exact::<PyList>() {
        depth > 0 && list.iter().all(|item| fits(&item, left, depth - 1))
    } else if let Ok(dict) = value.cast_exact::<PyDict>() {
        let mut entries = dict.iter();
        depth > 0
            && entries.all(|(key, item)| {
                key.is_exact_instance_of::<PyString>()
                    && fits(&key, left, 0)
                    && fits(&item, left, depth - 1)
            })
    } else {
        false
    }
}
