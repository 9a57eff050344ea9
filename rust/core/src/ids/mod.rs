//! One-byte ids for everything in a ruleset, and tables indexed by them.

mod names;
pub(crate) mod set;

use std::{
    fmt::{self, Debug},
    marker::PhantomData,
    num::NonZeroU8,
    ops::{Index, IndexMut},
};

pub(crate) use names::Names;
use names::{ByName, NameList};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
pub(crate) use set::{Bits, Member, Set};

use crate::error::{Checked, require};

/// An index into one of a ruleset's lists.
pub trait Id: Copy + Eq {
    /// What error messages call a thing of this kind.
    const NOUN: &'static str;
    /// The id with this index, which must be within the ruleset's list.
    fn new(index: usize) -> Self;
    /// The place in the ruleset's list, from 0.
    fn index(self) -> usize;
    #[doc(hidden)]
    fn raw(self) -> u8;
    #[doc(hidden)]
    fn names(lists: &NameLists) -> &NameList;
}

/// A byte with its top bit set: an `Option` of it is one byte too, and masking the bit off again
/// tells the compiler the index's range.
macro_rules! tagged_byte {
    ($name:ident, $noun:literal, $capacity:expr) => {
        #[doc = concat!("The id of one ", $noun, " of a ruleset.")]
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(NonZeroU8);

        /// Only fills the unused part of a fixed list.
        impl Default for $name {
            fn default() -> Self {
                Self::pack(0)
            }
        }

        impl $name {
            #[inline]
            fn pack(index: usize) -> Self {
                debug_assert!(index < $capacity);
                Self(const { NonZeroU8::new(0x80).unwrap() } | index as u8)
            }
            #[inline]
            fn unpack(self) -> usize {
                self.0.get() as usize % $capacity
            }
        }
    };
}

/// The id of one effect of a ruleset. It uses the whole byte, so no `Set` holds effects.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Effect(u8);

impl Effect {
    /// Fills the unused end of a list of effects.
    pub(crate) const NONE: Self = Self(u8::MAX);

    fn pack(index: usize) -> Self {
        Self(index as u8)
    }
    fn unpack(self) -> usize {
        self.0 as usize
    }
}

macro_rules! ids {
    ($($name:ident, $list:ident, $noun:literal, $capacity:literal $(, $bits:ty)?;)*) => {
        /// The names of each kind of id, in order.
        #[doc(hidden)]
        #[derive(Debug, Default, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct NameLists {
            $($list: NameList,)*
        }

        impl NameLists {
            pub(crate) fn check_capacities(&self) -> Checked {
                $(require!(
                    self.$list.names.len() <= $capacity,
                    stringify!($list),
                    "the core holds at most {}", $capacity
                );)*
                Ok(())
            }
        }

        $(
            $(tagged_byte!($name, $noun, $capacity);

            impl Member for $name {
                type Bits = $bits;
            })?

            impl Id for $name {
                const NOUN: &'static str = $noun;
                #[inline]
                fn new(index: usize) -> Self {
                    Self::pack(index)
                }
                #[inline]
                fn index(self) -> usize {
                    self.unpack()
                }
                #[inline]
                fn raw(self) -> u8 {
                    self.0.into()
                }
                fn names(lists: &NameLists) -> &NameList {
                    &lists.$list
                }
            }

            impl Debug for $name {
                fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                    write!(f, "{}#{}", stringify!($name), self.index())
                }
            }
        )*
    };
}

ids! {
    Area, areas, "coal area", 2, u16;
    Building, buildings, "Building", 64, u64;
    Card, cards, "Setup card", 16, u16;
    City, cities, "city", 32, u32;
    Contract, contracts, "Contract", 128, u128;
    ContractSpace, contract_spaces, "Contract space", 4, u16;
    Effect, effects, "effect", 255;
    Experiment, experiments, "Experiment", 16, u16;
    IndustrySite, industry_sites, "mining site, Turbine space or Coal Mine", 64, u64;
    Job, jobs, "job of a Baron", 32, u32;
    Lane, lanes, "Shipping lane", 8, u16;
    Link, links, "link", 32, u32;
    Logic, logic_faces, "Logic card", 64, u64;
    Milestone, milestones, "Milestone tile", 16, u16;
    Plant, plants, "power plant", 8, u16;
    Row, rows, "row", 8, u16;
    Seat, seats, "seat", 4, u16;
    Space, spaces, "railway space", 64, u64;
    Specialization, specializations, "Specialization", 4, u16;
    Technology, technologies, "Technology", 128, u128;
    Tile, tiles, "tile", 128, u128;
    UrbanSite, urban_sites, "urban site", 64, u64;
}

macro_rules! written_as_names {
    ($($name:ident),*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                Names::in_scope(|names| serializer.serialize_str(names.name(*self)))
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_str(ByName(PhantomData))
            }
        }
    )*};
}

written_as_names!(
    Area,
    Building,
    Card,
    City,
    Contract,
    Effect,
    Experiment,
    IndustrySite,
    Job,
    Lane,
    Link,
    Logic,
    Milestone,
    Plant,
    Space,
    Specialization,
    Technology,
    Tile,
    UrbanSite
);

macro_rules! written_as_numbers {
    ($($name:ident from $first:literal),*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                (self.index() + $first).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let name = i64::deserialize(deserializer)?.to_string();
                Names::in_scope(|names| names.find(&name)).map_err(D::Error::custom)
            }
        }
    )*};
}

written_as_numbers!(ContractSpace from 1, Row from 1, Seat from 0);

/// One value for each id of a kind.
#[derive(Debug, Clone)]
pub struct Table<I, T>(Vec<T>, PhantomData<I>);

impl<I: Id, T> Table<I, T> {
    /// Each id with its value, ascending.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (I, &T)> + Clone {
        self.0.iter().enumerate().map(|(index, value)| (I::new(index), value))
    }

    /// The values, in the order of their ids.
    pub fn values(&self) -> &[T] {
        &self.0
    }

    /// The values to change, in the order of their ids.
    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.0
    }

    /// How many ids there are.
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// A table of the converted values.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Table<I, U> {
        Table(self.0.iter().map(convert).collect(), PhantomData)
    }

    /// The ids whose values pass the test.
    pub fn select<C: FromIterator<I>>(&self, test: impl Fn(&T) -> bool) -> C {
        self.iter().filter(|(_, value)| test(value)).map(|(id, _)| id).collect()
    }
}

impl<I, T> Default for Table<I, T> {
    fn default() -> Self {
        Self(Vec::new(), PhantomData)
    }
}

impl<I: Id, T> Index<I> for Table<I, T> {
    type Output = T;
    #[inline]
    fn index(&self, id: I) -> &T {
        &self.0[id.index()]
    }
}

impl<I: Id, T> IndexMut<I> for Table<I, T> {
    fn index_mut(&mut self, id: I) -> &mut T {
        &mut self.0[id.index()]
    }
}

impl<'de, I: Id, T: Deserialize<'de>> Deserialize<'de> for Table<I, T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let values = Vec::deserialize(deserializer)?;
        if values.len() != Names::in_scope(Names::count::<I>) {
            return Err(D::Error::custom(format_args!("needs one entry for each {}", I::NOUN)));
        }
        Ok(Self(values, PhantomData))
    }
}
