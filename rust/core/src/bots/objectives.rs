//! The marginal value of each kind of piece toward the seat's Contracts and the Milestones.

use tinyvec::ArrayVec;

use crate::{
    ids::{IndustrySite, Set, UrbanSite},
    rules::{CONTRACT_SPACES, Count, Icon, PURPLE_SLOTS, SEGMENTS},
};

/// The value of a piece for an objective that counts only these sites.
#[derive(Debug, Clone, Copy, Default)]
struct SiteValue {
    urban: Set<UrbanSite>,
    industry: Set<IndustrySite>,
    worth: f32,
}

#[derive(Debug, Default)]
pub(crate) struct ObjectiveValues {
    pub building: f32,
    pub icons: [f32; Icon::COUNT],
    pub energized: f32,
    pub railway: f32,
    pub city: f32,
    pub tile: f32,
    pub token: f32,
    pub boat: f32,
    by_site: ArrayVec<[SiteValue; CONTRACT_SPACES + PURPLE_SLOTS + SEGMENTS]>,
    /// The best reward among the Contracts that are met.
    pub ready: f32,
    pub milestones_met: [f32; SEGMENTS],
}

impl ObjectiveValues {
    pub fn add(&mut self, count: &Count, worth: f32) {
        match count {
            Count::Pieces(pieces)
            | Count::Cities { holding: pieces, .. }
            | Count::Colors { holding: pieces } => match pieces.icon {
                _ if pieces.energized => self.energized += worth,
                Some(icon) => self.icons[icon as usize] += worth,
                None if pieces.any_building => self.building += worth,
                None => self.by_site.push(SiteValue {
                    urban: pieces.urban,
                    industry: pieces.industry,
                    worth,
                }),
            },
            Count::Railways {} => self.railway += worth,
            Count::LargestNetwork {} => self.city += worth,
            Count::ActionTiles {} => self.tile += worth,
            Count::Achievements {} => self.token += worth,
            Count::Boats {} => self.boat += worth,
            _ => {}
        }
    }

    pub fn on_urban(&self, sites: Set<UrbanSite>) -> f32 {
        self.by_site.iter().filter(|value| value.urban.meets(sites)).map(|value| value.worth).sum()
    }

    pub fn on_industry(&self, sites: Set<IndustrySite>) -> f32 {
        self.by_site
            .iter()
            .filter(|value| value.industry.meets(sites))
            .map(|value| value.worth)
            .sum()
    }
}
