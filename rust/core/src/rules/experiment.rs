//! Experiments, with their powers indexed for play.

use serde::Deserialize;

use super::{EffectKind, Event, Modifiers, Patron, Power, Rules, json::Unused};
use crate::ids::{Building, Effect, Id, Row, Set, Technology, Tile};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TechnologyFace {
    pub level: u8,
    pub powers: Vec<Power>,
}

impl TechnologyFace {
    pub fn immediate(&self) -> Option<Effect> {
        match self.powers[..] {
            [Power::Immediate { effect }] => Some(effect),
            _ => None,
        }
    }
}

/// A player's `powers` has a bit for each Technology of their board, then one for each row's
/// Turbine, and one for the Experiment's own ability.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ExperimentBoard {
    pub technologies: Vec<Technology>,
    turbine: Vec<Power>,
    ability: Vec<Power>,
    pub tiles: Set<Tile>,
    pub buildings: Set<Building>,
    pub extra_contracts: u8,
    pub patron: Option<Patron>,
    /// Every power with its bit: the ability, the Technologies, then the Turbines.
    #[serde(skip)]
    pub powers: Vec<(u32, Power)>,
    /// The bits of the rows that take the Experiment's own Turbine effect.
    #[serde(skip)]
    pub own_turbine: u32,
    #[serde(skip)]
    triggers: [Vec<(u32, Effect)>; Event::COUNT],
    /// The bits of the powers that trigger on each event.
    #[serde(skip)]
    listening: [u32; Event::COUNT],
    #[serde(default, rename = "name")]
    _name: Unused,
    #[serde(default, rename = "title")]
    _title: Unused,
    #[serde(default, rename = "type")]
    _type: Unused,
}

impl ExperimentBoard {
    pub const MAX_TECHNOLOGIES: usize = 16;
    pub const TECHNOLOGY_BITS: u32 = (1 << Self::MAX_TECHNOLOGIES) - 1;
    pub const ABILITY_BIT: u32 = 1 << 31;
    pub const TURBINE_BITS: u32 = !(Self::TECHNOLOGY_BITS | Self::ABILITY_BIT);

    pub fn turbine_bit(row: Row) -> u32 {
        1 << (Self::MAX_TECHNOLOGIES + row.index())
    }

    /// Each Technology with its bit.
    pub fn technology_bits(&self) -> impl Iterator<Item = (u32, Technology)> {
        self.technologies.iter().enumerate().map(|(index, &technology)| (1 << index, technology))
    }

    #[inline]
    pub fn listens(&self, event: Event, powers: u32) -> bool {
        self.listening[event as usize] & powers != 0
    }

    /// What the event triggers for a player with these powers.
    #[inline]
    pub fn triggers(&self, event: Event, powers: u32) -> impl DoubleEndedIterator<Item = Effect> {
        let listed = self.triggers[event as usize].iter();
        listed.filter(move |(bit, _)| powers & bit != 0).map(|&(_, effect)| effect)
    }

    /// These modifiers, and those of the Experiment's own Turbine.
    #[cold]
    pub fn with_own_turbine(&self, mut modifiers: Modifiers) -> Modifiers {
        modifiers.add(&self.modifiers(self.own_turbine));
        modifiers
    }

    /// The sum of the modifiers among these powers.
    pub fn modifiers(&self, powers: u32) -> Modifiers {
        let mut sum = Modifiers::default();
        for (bit, power) in &self.powers {
            if powers & bit != 0
                && let Power::Modifier(modifiers) = power
            {
                sum.add(modifiers);
            }
        }
        sum
    }
}

impl Rules {
    pub(super) fn index_experiments(&mut self) {
        for board in self.experiments.values_mut() {
            let mut groups = vec![(ExperimentBoard::ABILITY_BIT, &board.ability)];
            groups.extend(
                board.technology_bits().map(|(bit, id)| (bit, &self.technologies[id].powers)),
            );
            let mut own_turbine = 0;
            for (row, face) in self.player_board.rows.iter() {
                let bit = ExperimentBoard::turbine_bit(row);
                own_turbine |= if face.turbine.is_none() { bit } else { 0 };
                groups.push((bit, face.turbine.as_ref().unwrap_or(&board.turbine)));
            }
            let powers =
                groups.iter().flat_map(|&(bit, group)| group.iter().map(move |p| (bit, p.clone())));
            (board.powers, board.own_turbine) = (powers.collect(), own_turbine);
            for (bit, power) in &mut board.powers {
                match power {
                    Power::When { event, effect } => {
                        board.triggers[*event as usize].push((*bit, *effect));
                        board.listening[*event as usize] |= *bit;
                    }
                    Power::Goal { count, .. } => count.locate(&self.map),
                    Power::Immediate { .. } | Power::Modifier(_) => {}
                }
            }
            let all = board.modifiers(u32::MAX);
            self.has_free_actions |=
                board.patron.is_some() || all.espionage() || all.technology_points();
        }
    }

    /// The immediate effect of the Technology, unless it hands out an Experiment's own pieces.
    pub(crate) fn copyable(&self, technology: Technology) -> Option<Effect> {
        self.technologies[technology].immediate().filter(|&effect| !self.is_personal(effect))
    }

    fn is_personal(&self, effect: Effect) -> bool {
        match &self.effects[effect] {
            EffectKind::GainTiles { .. } | EffectKind::CopyTechnology { .. } => true,
            EffectKind::Gain(gain) => gain.potential > 0,
            other => other.inner().iter().any(|&inner| self.is_personal(inner)),
        }
    }
}
