//! The caller's numpy arrays, checked before anything is written to them.

use numpy::{
    Element, PyArrayDescr, PyArrayDescrMethods, PyArrayDyn, PyArrayMethods, PyReadwriteArrayDyn,
    PyUntypedArray, PyUntypedArrayMethods, dtype,
};
use pyo3::{prelude::*, sync::PyOnceLock};

use crate::{errors::InvalidOptions, exit};

/// Must come before any other use of the crate `numpy`, which panics if Ctrl-C breaks into its own
/// import of numpy.
pub fn load_numpy(py: Python<'_>) -> PyResult<()> {
    static LOADED: PyOnceLock<()> = PyOnceLock::new();
    let load = || {
        let _delay = exit::delay(py);
        numpy::get_array_module(py).map(drop)
    };
    LOADED.get_or_try_init(py, load).copied()
}

/// The type of an observation's cells.
#[derive(Clone, Copy)]
pub enum CellType {
    Float,
    Byte,
}

impl CellType {
    /// The type that `dtype` names, or else that of `out`, or else float32.
    pub fn of(dtype: Option<&Bound<'_, PyAny>>, out: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        dtype.or(out).map(|given| load_numpy(given.py())).transpose()?;
        let Some(given) = dtype else {
            let array = out.and_then(|out| out.cast::<PyUntypedArray>().ok());
            return Ok(array.and_then(|array| Self::named(&array.dtype())).unwrap_or(Self::Float));
        };
        let descr = (!given.is_none()).then(|| PyArrayDescr::new(given.py(), given).ok()).flatten();
        let named = descr.as_ref().and_then(Self::named);
        named.ok_or_else(|| InvalidOptions::new_err("dtype must be float32 or uint8"))
    }

    fn named(given: &Bound<'_, PyArrayDescr>) -> Option<Self> {
        if given.is_equiv_to(&dtype::<f32>(given.py())) {
            return Some(Self::Float);
        }
        given.is_equiv_to(&dtype::<u8>(given.py())).then_some(Self::Byte)
    }
}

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
        load_numpy(py)?;
        // numpy gives up the GIL to zero an array, and words a type in Python.
        let _delay = exit::delay(py);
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

    /// A new array whose cells must all be written. It spares a large one the pass that zeroes it.
    pub fn empty(py: Python<'py>, shape: &[usize]) -> PyResult<Self> {
        static EMPTY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        load_numpy(py)?;
        let array = EMPTY.import(py, "numpy", "empty")?.call1((shape, dtype::<T>(py)))?;
        Self::new(py, "out", Some(&array), shape)
    }

    pub fn cells(&mut self) -> &mut [T] {
        self.guard.as_slice_mut().expect("it was checked to be contiguous and aligned")
    }
}
