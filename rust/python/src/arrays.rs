//! The caller's numpy arrays, checked before anything is written to them.

use numpy::{
    Element, PyArrayDyn, PyArrayMethods, PyReadwriteArrayDyn, PyUntypedArrayMethods, dtype,
};
use pyo3::prelude::*;

use crate::errors::InvalidOptions;

/// An array that is borrowed for writing.
pub struct Output<'py, T: Element> {
    pub array: Bound<'py, PyArrayDyn<T>>,
    guard: PyReadwriteArrayDyn<'py, T>,
}

impl<'py, T: Element> Output<'py, T> {
    /// The given array, or without one a new one.
    pub fn new(
        py: Python<'py>,
        name: &str,
        given: Option<&Bound<'py, PyAny>>,
        shape: &[usize],
    ) -> PyResult<Self> {
        let array = match given {
            None => Some(PyArrayDyn::zeros(py, shape, false)),
            Some(given) => given.cast::<PyArrayDyn<T>>().ok().cloned(),
        };
        let fits = array.filter(|array| {
            array.shape() == shape && array.is_c_contiguous() && array.is_aligned()
        });
        let output =
            fits.and_then(|array| Some(Self { guard: array.try_readwrite().ok()?, array }));
        output.ok_or_else(|| {
            let sizes: Vec<String> = shape.iter().map(usize::to_string).collect();
            let (kind, comma) = (dtype::<T>(py), if shape.len() == 1 { "," } else { "" });
            InvalidOptions::new_err(format!(
                "{name} must be a writable, contiguous {kind} array of shape ({}{comma})",
                sizes.join(", ")
            ))
        })
    }

    pub fn cells(&mut self) -> &mut [T] {
        self.guard.as_slice_mut().expect("it was checked to be contiguous and aligned")
    }
}
