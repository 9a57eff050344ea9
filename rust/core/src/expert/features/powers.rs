//! What the seat's Technologies, Turbines and Patron do, and what the locked ones would.

use super::{View, row::Sink};
use crate::{
    expert::summary::{EffectSummary, Kind},
    rules::{Event, ExperimentBoard, Modifiers, PatronPower, Power},
};

const TRIGGERS: [&str; 5] = ["urbanize", "industrialize", "energize", "contract", "railway"];

#[inline(always)]
fn trigger_index(event: Event) -> usize {
    use Event::*;
    match event {
        Urbanized | UrbanizedOnRed | RowCleared => 0,
        MineOrTurbineBuilt | Industrialized | IndustrializedOnRed | AfterIndustrialize => 1,
        Energized | AfterEnergize => 2,
        ContractTaken | ContractFulfilled | GoldContractFulfilled | AfterFulfilling | Unlocked => 3,
        RailwayPlaced | RailwayPlacedOnRed => 4,
    }
}

/// The powers that are in force, or those that are not yet.
#[derive(Default)]
struct Powers {
    immediate: EffectSummary,
    triggered: EffectSummary,
    occasions: [f32; TRIGGERS.len()],
    modifiers: Modifiers,
}

impl View<'_> {
    #[inline(always)]
    pub(super) fn powers(&self, out: &mut impl Sink) {
        let (rules, me) = (self.rules, self.me);
        let board =
            me.experiment.filter(|_| !rules.is_baron(self.seat)).map(|id| &rules.experiments[id]);
        let goals = self.goals(board);
        out.section(
            self.powers_key(goals),
            #[inline(always)]
            |out| self.describe_powers(out, board, goals),
        );
    }

    /// For the locked goals and the active ones: their VP now, and that of their next step,
    /// discounted by what is missing.
    #[inline(always)]
    fn goals(&self, board: Option<&ExperimentBoard>) -> [[f32; 2]; 2] {
        let mut goals = [[0.0; 2]; 2];
        for (bit, power) in board.map_or(&[][..], |board| &board.powers) {
            let Power::Goal { count, thresholds, vp } = power else { continue };
            let sums = &mut goals[usize::from(self.me.powers & bit != 0)];
            let have = self.state.count(self.rules, self.me, count);
            let reached = thresholds.iter().take_while(|&&need| have >= need.into()).count();
            let now = f32::from(
                reached.checked_sub(1).and_then(|step| vp.get(step).copied()).unwrap_or(0),
            );
            sums[0] += now;
            if let Some((&need, &vp)) = thresholds.get(reached).zip(vp.get(reached)) {
                sums[1] += (f32::from(vp) - now) / (1.0 + (u32::from(need) - have) as f32);
            }
        }
        goals
    }

    #[inline(always)]
    fn describe_powers(
        &self,
        out: &mut impl Sink,
        board: Option<&ExperimentBoard>,
        [locked_goals, goals]: [[f32; 2]; 2],
    ) {
        let (rules, me) = (self.rules, self.me);
        let [mut locked, mut active] = [Powers::default(), Powers::default()];
        for (bit, power) in board.map_or(&[][..], |board| &board.powers) {
            self.add(if me.powers & bit == 0 { &mut locked } else { &mut active }, power);
        }
        out.summary("triggers", active.triggered);
        out.each("triggers_on", TRIGGERS, active.occasions);
        out.each("modifiers", Modifiers::AMOUNTS, me.modifiers.amounts());
        out.each("modifiers", Modifiers::SWITCHES, me.modifiers.switches());
        out.put("goals", "next_step", goals[1]);

        out.each("locked_triggers_on", TRIGGERS, locked.occasions);
        out.each("locked_goals", ["now", "next_step"], locked_goals);
        let kinds = [Kind::Urbanize, Kind::Energize, Kind::Develop, Kind::Transport];
        let names = ["urbanize", "energize", "develop", "transport"];
        out.each("locked_immediate", names, kinds.map(|kind| locked.immediate.0[kind as usize]));
        out.put("locked_immediate", "worth", locked.immediate.worth());
        let lasting = locked.modifiers;
        let amounts: u32 = lasting.amounts().into_iter().map(u32::from).sum();
        let switches = lasting.switches().into_iter().filter(|&on| on).count() as u32;
        let electricity =
            u32::from(lasting.electricity) + u32::from(lasting.electricity_per_uranium);
        out.each(
            "locked_modifiers",
            ["amounts", "switches", "electricity"],
            [amounts, switches, electricity],
        );
        let mut levels = [0u32; 3];
        for (bit, id) in board.into_iter().flat_map(ExperimentBoard::technology_bits) {
            levels[usize::from(rules.technologies[id].level.clamp(1, 3)) - 1] +=
                u32::from(me.powers & bit == 0);
        }
        out.each("locked", ["level_1", "level_2", "level_3"], levels);

        let patron = board.and_then(|board| board.patron.as_ref()).filter(|_| !me.patron_used);
        let worth = patron.map_or(0.0, |patron| match patron.power {
            PatronPower::BetweenActions { effect } | PatronPower::AfterIndustrialize { effect } => {
                self.summaries.effects[effect].worth
            }
            PatronPower::Boosts { .. } => 0.0,
        });
        let cost = patron.map_or(0, |patron| patron.cost);
        out.each(
            "patron",
            ["unused", "cost", "worth"],
            [patron.is_some().into(), cost.into(), worth],
        );
    }

    #[inline(always)]
    fn add(&self, powers: &mut Powers, power: &Power) {
        match power {
            &Power::Immediate { effect } => {
                powers.immediate += self.summaries.effects[effect].summary
            }
            &Power::When { event, effect } => {
                powers.triggered += self.summaries.effects[effect].summary;
                powers.occasions[trigger_index(event)] += self.summaries.effects[effect].worth;
            }
            Power::Modifier(modifiers) => powers.modifiers.add(modifiers),
            Power::Goal { .. } => {}
        }
    }
}
