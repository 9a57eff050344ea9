//! The number of players, the turn order, and how near the end is.

use super::{View, row::Sink};
use crate::{
    ids::Id,
    rules::ExperimentBoard,
    state::{EndCondition, Phase},
};

/// Caps the round feature.
const MAX_ROUNDS: f32 = 40.0;

impl View<'_> {
    #[inline(always)]
    pub(super) fn time(&self, out: &mut impl Sink) {
        let (state, rules, seat) = (self.state, self.rules, self.seat);
        let (solo, baron) = (rules.solo.as_ref(), rules.is_baron(seat));
        out.each("table", ["three_seats", "four_seats"], [rules.seats == 3, rules.seats == 4]);
        out.each(
            "table",
            ["solo", "baron_reaches_flag", "is_baron", "setup"],
            [
                solo.is_some(),
                solo.is_some_and(|solo| solo.reaches_flag),
                baron,
                state.phase == Phase::Setup,
            ],
        );

        let places = rules.places_from(state.turn_player, seat);
        let waits = [places == 0, places == 1, places == rules.seats - 1];
        out.each("turn", ["is_next", "is_second", "is_last"], waits);
        out.put("turn", "had_in_round", seat < state.turn_player);
        out.put("turn", "seat_share", seat.index() as f32 / (rules.seats - 1) as f32);
        out.put("turn", "round", (state.turn() as f32 / rules.seats as f32).min(MAX_ROUNDS));
        let own_turns = state.turns_left.map(|left| {
            let left = usize::from(left);
            usize::from(places <= left) + usize::from(places + rules.seats <= left)
        });
        out.each("turns_left", ["0", "1", "2"], [0, 1, 2].map(|turns| own_turns == Some(turns)));

        let names = ["tiles", "contracts", "recharges", "technologies", "vp"];
        out.each("end_met", names, EndCondition::ALL.map(|condition| state.has_met(condition)));
        let needed = u32::from(rules.setup.end_conditions);
        out.put("end", "one_short", state.end_conditions.count_ones() + 1 == needed);
        let stock = &state.stock;
        let tiles = (stock.tiles & rules.decks.base_tiles).len() + u32::from(stock.advanced_left);
        let contracts = u32::from(stock.silver_left) + u32::from(stock.gold_left);
        out.each("end", ["tiles_left", "tiles_left_up_to_4"], [tiles.min(30), tiles.min(4)]);
        out.each(
            "end",
            ["contracts_left", "contracts_left_up_to_3"],
            [contracts, contracts.min(3)],
        );
        let flag = rules.setup.flag.saturating_sub(state.solo.flag_lowered.into());
        let to_flag = flag.saturating_sub(self.me.vp);
        let rival_vp = self.rivals().map(|rival| state[rival].vp).fold(0, u32::max);
        let rivals_to_flag = flag.saturating_sub(rival_vp);
        out.each("end", ["to_flag", "to_flag_up_to_15"], [to_flag.min(70), to_flag.min(15)]);
        out.put("end", "rivals_to_flag_up_to_30", rivals_to_flag.min(30));

        let (mut locked, mut pool, mut achievements) = (8, 8, 0);
        for rival in self.rivals().filter(|&rival| !rules.is_baron(rival)).map(|seat| &state[seat])
        {
            let all = rival.experiment.map_or(0, |id| rules.experiments[id].technologies.len());
            let unlocked = (rival.powers & ExperimentBoard::TECHNOLOGY_BITS).count_ones();
            locked = locked.min(all as u32 - unlocked);
            pool = pool.min(rival.pool.len());
            achievements = achievements.max(rival.achievements.min(40));
        }
        out.put("end", "conditions_met", state.end_conditions.count_ones());
        let names = ["fewest_locked", "smallest_pool", "most_achievements"];
        out.each("rivals", names, [locked, pool, achievements]);

        let own = state.recharges(rules, seat);
        let fewest =
            self.rivals().map(|rival| state.recharges(rules, rival)).fold(u32::MAX, u32::min);
        out.each("recharges", ["1", "2", "3", "4", "5"], [1, 2, 3, 4, 5].map(|n| own >= n));
        out.each("recharges", ["rivals_1", "rivals_2", "rivals_3"], [1, 2, 3].map(|n| fewest >= n));
        out.put("recharges", "next_holds_kings_day", own < fewest && own < 3);

        let queue = if baron { &state.solo.baron(seat).queue[..] } else { &[] };
        let to_stop = queue.iter().position(|&tile| Some(tile) == solo.map(|solo| solo.stopblock));
        out.put("baron", "tiles_to_stopblock", to_stop.unwrap_or(0));
    }
}
