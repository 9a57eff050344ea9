//! Ids are numbers in memory and names in JSON.
//!
//! Serde passes no context, so a ruleset's names are put in scope for the thread while it reads
//! or writes. An id that was read is therefore always in range.

use std::{cell::RefCell, fmt, marker::PhantomData, sync::Arc};

use foldhash::HashMap;
use serde::{
    Deserialize, Deserializer, Serialize,
    de::{self, DeserializeOwned, Visitor},
};

use super::{Id, NameLists};
use crate::error::{Checked, InvalidData, require};

/// The newest version of an exported ruleset file. Every release must read the earlier ones.
const VERSION: u32 = 1;

/// The names of everything in one ruleset.
#[derive(Debug, Clone, Default)]
pub struct Names(Arc<NameLists>);

/// The names of one kind of id, in order, and the index of each.
#[derive(Debug, Default, Deserialize)]
#[serde(from = "Vec<String>")]
pub struct NameList {
    pub(super) names: Vec<String>,
    indexes: HashMap<String, usize>,
}

impl From<Vec<String>> for NameList {
    fn from(names: Vec<String>) -> Self {
        // Backwards, so that a repeated name finds its first place.
        let indexes = names.iter().cloned().zip(0..names.len()).rev().collect();
        Self { names, indexes }
    }
}

/// Reads an id from its name, without a copy of the text.
pub(super) struct ByName<I>(pub PhantomData<I>);

impl<I: Id> Visitor<'_> for ByName<I> {
    type Value = I;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<I, E> {
        Names::in_scope(|names| names.find(name)).map_err(E::custom)
    }
}

thread_local! {
    static IN_SCOPE: RefCell<Names> = RefCell::default();
}

impl Names {
    /// The `names` of a ruleset's JSON.
    pub fn of_ruleset(data: &serde_json::Value) -> Checked<Self> {
        #[derive(Deserialize)]
        struct Head {
            names: NameLists,
        }
        #[derive(Deserialize)]
        struct Version {
            #[serde(default)]
            version: u32,
        }
        let Version { version } = Self::default().deserialize(data)?;
        require!(version <= VERSION, "version", "is newer than this release reads ({VERSION})");
        let Head { names } = Self::default().deserialize(data)?;
        names.check_capacities()?;
        Ok(Self(Arc::new(names)))
    }

    pub fn name<I: Id>(&self, id: I) -> &str {
        &I::names(&self.0).names[id.index()]
    }

    pub fn count<I: Id>(&self) -> usize {
        I::names(&self.0).names.len()
    }

    pub fn find<I: Id>(&self, name: &str) -> Result<I, String> {
        let index = I::names(&self.0).indexes.get(name).copied();
        index.map(I::new).ok_or_else(|| format!("there is no {} {name:?}", I::NOUN))
    }

    pub fn read<T: DeserializeOwned>(&self, json: &str) -> Checked<T> {
        // Tracking the path of a fault costs more than reading, so only faulty data pays for it.
        self.scope(|| serde_json::from_str(json))
            .or_else(|_| self.deserialize(&mut serde_json::Deserializer::from_str(json)))
    }

    pub fn deserialize<'de, T: Deserialize<'de>>(
        &self,
        data: impl Deserializer<'de>,
    ) -> Checked<T> {
        self.scope(|| serde_path_to_error::deserialize(data)).map_err(|error| {
            // The path says where; a line and column would refer to JSON that no user wrote.
            let cause = error.inner().to_string();
            let cause = cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause);
            InvalidData::new(error.path(), cause.chars().take(300).collect::<String>())
        })
    }

    pub fn write(&self, value: &impl Serialize) -> String {
        self.scope(|| serde_json::to_string(value)).expect("the core's own types serialize")
    }

    fn scope<T>(&self, work: impl FnOnce() -> T) -> T {
        let outer = IN_SCOPE.replace(self.clone());
        let result = work();
        IN_SCOPE.set(outer);
        result
    }

    pub(crate) fn in_scope<T>(work: impl FnOnce(&Names) -> T) -> T {
        IN_SCOPE.with_borrow(work)
    }
}
