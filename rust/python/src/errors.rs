//! The package's errors, which Python owns.

use pyo3::{PyErr, import_exception};

import_exception!(nucleum.errors, IllegalAction);
import_exception!(nucleum.errors, InvalidData);
import_exception!(nucleum.errors, InvalidOptions);
import_exception!(nucleum.errors, NucleumError);

pub fn invalid_data(error: nucleum_core::InvalidData) -> PyErr {
    let place = Some(error.place).filter(|place| place != ".");
    let others: Vec<_> = error.others.into_iter().map(invalid_data).collect();
    InvalidData::new_err((error.cause, place, None::<String>, others))
}
