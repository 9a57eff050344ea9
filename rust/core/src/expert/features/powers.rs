//! What the seat's Technologies, Turbines and Patron do, and what the locked ones would.

use super::{View, row::Sink};
use crate::{
    expert::summary::{COUNTED, ComponentSummaries, EffectSummary, Kind, counted},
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

/// The sum of some powers.
#[derive(Default)]
pub(in crate::expert) struct Powers {
    pub immediate: EffectSummary,
    pub triggered: EffectSummary,
    pub occasions: [f32; TRIGGERS.len()],
    pub modifiers: Modifiers,
    /// The most VP of the goals, by what they count.
    pub goals: [f32; COUNTED.len()],
}

impl Powers {
    #[inline(always)]
    pub fn add(&mut self, summaries: &ComponentSummaries, power: &Power) {
        match power {
            &Power::Immediate { effect } => self.immediate += summaries.effects[effect].summary,
            &Power::When { event, effect } => {
                self.triggered += summaries.effects[effect].summary;
                self.occasions[trigger_index(event)] += summaries.effects[effect].worth;
            }
            Power::Modifier(modifiers) => self.modifiers.add(modifiers),
            Power::Goal { count, vp, .. } => {
                self.goals[counted(count)] += f32::from(vp.last().copied().unwrap_or(0));
            }
        }
    }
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
            let powers = if me.powers & bit == 0 { &mut locked } else { &mut active };
            powers.add(self.summaries, power);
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
        out.each("locked_immediate", names, kinds.map(|kind| locked.immediate[kind]));
        let kinds =
            [Kind::Industrialize, Kind::Contract, Kind::Vp, Kind::Achievements, Kind::Income];
        let names = ["industrialize", "contract", "vp", "achievements", "income"];
        out.each("locked_immediate", names, kinds.map(|kind| locked.immediate[kind]));
        out.summary("locked_triggers", locked.triggered);
        out.each("locked_modifier", Modifiers::AMOUNTS, locked.modifiers.amounts());
        out.each("locked_modifier", Modifiers::SWITCHES, locked.modifiers.switches());
        out.each("goals_count", COUNTED, active.goals);
        out.each("locked_goals_count", COUNTED, locked.goals);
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
        let (mut levels, mut best) = ([0u32; 3], [0f32; 3]);
        for (bit, id) in board.into_iter().flat_map(ExperimentBoard::technology_bits) {
            let (face, is_locked) = (&rules.technologies[id], me.powers & bit == 0);
            let level = usize::from(face.level.clamp(1, 3)) - 1;
            let worth = face.immediate().map_or(0.0, |effect| self.summaries.effects[effect].worth);
            levels[level] += u32::from(is_locked);
            best[level] = best[level].max(worth * f32::from(is_locked));
        }
        out.each("locked", ["level_1", "level_2", "level_3"], levels);
        out.each("locked_best_immediate", ["level_1", "level_2", "level_3"], best);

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
}
