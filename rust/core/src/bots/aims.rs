//! What one more of each thing is worth toward the seat's Contracts and the Milestones.

use tinyvec::ArrayVec;

use super::prices::Appraiser;
use crate::{
    ids::{Contract, IndustrySite, Set, UrbanSite},
    rules::{CONTRACT_SPACES, Count, Icon, PURPLE_SLOTS, SEGMENTS},
};

/// Pieces count only on these sites.
#[derive(Debug, Clone, Copy, Default)]
struct Places {
    urban: Set<UrbanSite>,
    industry: Set<IndustrySite>,
    worth: f32,
}

#[derive(Debug, Default)]
pub(super) struct Aims {
    pub building: f32,
    pub icons: [f32; Icon::COUNT],
    pub energized: f32,
    pub railway: f32,
    pub city: f32,
    pub tile: f32,
    pub token: f32,
    pub boat: f32,
    places: ArrayVec<[Places; CONTRACT_SPACES + PURPLE_SLOTS + SEGMENTS]>,
    /// The best reward among the Contracts that are met.
    pub ready: f32,
    pub milestones_met: [f32; SEGMENTS],
}

impl Aims {
    fn add(&mut self, count: &Count, worth: f32) {
        match count {
            Count::Pieces(pieces)
            | Count::Cities { holding: pieces, .. }
            | Count::Colors { holding: pieces } => match pieces.icon {
                _ if pieces.energized => self.energized += worth,
                Some(icon) => self.icons[icon as usize] += worth,
                None if pieces.any_building => self.building += worth,
                None => self.places.push(Places {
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
        self.places.iter().filter(|places| places.urban.meets(sites)).map(|p| p.worth).sum()
    }

    pub fn on_industry(&self, sites: Set<IndustrySite>) -> f32 {
        self.places.iter().filter(|places| places.industry.meets(sites)).map(|p| p.worth).sum()
    }
}

impl Appraiser<'_> {
    #[inline]
    pub fn aims(&self) -> &Aims {
        self.aims.get_or_init(|| self.find_aims())
    }

    /// How many more the Contract asks for. Tokens come several at a time.
    fn missing(&self, contract: Contract) -> f32 {
        let needs = &self.rules.contracts[contract].needs;
        let have = self.state.count(self.rules, self.me, &needs.count);
        u32::from(needs.amount).saturating_sub(have) as f32 * stride(&needs.count)
    }

    /// The worth of holding a Contract.
    pub fn contract(&self, contract: Contract) -> f32 {
        let (w, missing) = (self.w, self.missing(contract));
        let reward = self.rewards(&self.rules.contracts[contract].reward);
        let far = w.contract_reach.abs() * missing * missing / (0.25 + self.early);
        reward * (w.contract_taking + w.contract_taking_early * self.early) / (1.0 + far)
    }

    fn find_aims(&self) -> Aims {
        let (w, rules, mut aims) = (self.w, self.rules, Aims::default());
        let held = self.me.contracts.iter().flatten().map(|&id| (id, w.contract_progress));
        let purple = self.state.board.purple.iter().flatten().map(|&id| (id, w.purple_progress));
        for (contract, share) in held.chain(purple) {
            let (face, missing) = (&rules.contracts[contract], self.missing(contract));
            let reward = self.rewards(&face.reward);
            if missing == 0.0 {
                aims.ready = aims.ready.max(reward);
            } else {
                let far = w.contract_distance.abs() * (missing - 1.0).max(0.0);
                aims.add(
                    &face.needs.count,
                    stride(&face.needs.count) * share * reward / (1.0 + far),
                );
            }
        }

        let mut multipliers = [0.0; SEGMENTS];
        for &value in self.me.markers.iter().filter(|&&value| value > 0) {
            if let Some(space) = rules.side_board.space(value) {
                multipliers[space.segment] += space.tier as f32 + 1.0;
            }
        }
        for (segment, tile) in self.state.board.milestones.iter().enumerate() {
            let Some(tile) = *tile else { continue };
            let (face, per) =
                (&rules.milestones[tile], f32::from(rules.milestones[tile].per.get()));
            let to_come = w.milestone + w.milestone_early * self.early;
            aims.add(&face.count, (to_come + w.milestone_marker * multipliers[segment]) / per);
            aims.milestones_met[segment] =
                self.state.count(rules, self.me, &face.count) as f32 / per;
        }
        aims
    }
}

fn stride(count: &Count) -> f32 {
    if matches!(count, Count::Achievements {}) { 0.25 } else { 1.0 }
}
