//! Why an action is not legal, as data. `docs/appendix/protocols.md` lists the kinds.

use serde::Serialize;

/// Why an action is not legal. An `amount` is what is missing, unless its kind says otherwise.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "`docs/appendix/protocols.md` has the table of reasons")]
pub enum Reason {
    GameOver,
    DrawDue,
    NotAsked,
    Absent,
    Required,
    NothingToConvert,
    NotShort,
    Committed,

    Thaler { amount: u32, converts: bool },
    Workers { amount: u32, converts: bool },
    WorkersOnMap,
    Vp { amount: u32 },
    Achievements { amount: u32 },
    TechnologyPoints { amount: u32 },
    Potential { amount: u32 },
    Electricity { amount: u32 },
    Requirement { amount: u32 },
    AtLeast { amount: u32 },
    AtMost { amount: u32 },
    Level { amount: u32 },

    NoneLeft { subject: &'static str },
    NoSite { subject: &'static str },
    NoFittingSite { subject: &'static str },
    OutOfReach { subject: &'static str },
    Occupied,
    Already,
    WrongKind,
    SimplerSite,
    LockedRow,
    Unbuilt,
    Full,
    Played,
    NoSlot,
    Unsupported,
    ShortLink,
    NotRightmost,
    Covered,
    OnceATurn,
    WrongMoment,
    NoUse,
    RivalsBuilding,
    NotJoined,
    NoPresence,
    TierTaken,
}

impl Reason {
    /// Whether a player has this choice before them. If not, the decision is about something else,
    /// or the thing is elsewhere.
    pub fn is_in_view(self) -> bool {
        !matches!(
            self,
            Self::GameOver
                | Self::DrawDue
                | Self::NotAsked
                | Self::Absent
                | Self::Required
                | Self::NothingToConvert
                | Self::NotShort
                | Self::Committed
        )
    }
}
