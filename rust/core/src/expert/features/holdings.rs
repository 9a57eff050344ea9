//! The seat's score, supplies and tiles.

use std::array::from_fn;

use super::{View, row::Sink};
use crate::{
    expert::summary::{ACTIONS, EffectSummary, Kind, PAIRS},
    ids::{Id, Row, Set, Tile},
};

impl View<'_> {
    #[inline(always)]
    pub(super) fn supplies(&self, out: &mut impl Sink) {
        let (rules, me, score) = (self.rules, self.me, &self.scores[self.seat.index()]);
        out.each(
            "score",
            ["milestones", "goals", "leftovers", "buildings", "income"],
            [score.milestones, score.goals, score.leftovers, score.buildings, score.income]
                .map(|vp| vp.min(200)),
        );
        let totals = self.rivals().map(|rival| self.scores[rival.index()].total());
        out.put("score", "lead", (score.total() - totals.fold(i32::MIN, i32::max)).clamp(-60, 60));

        out.capped("thaler", me.thaler);
        out.capped("workers", me.workers.into());
        out.capped("uranium", me.cubes());
        out.capped("means", me.means().units);
        let rows = (0..rules.player_board.rows.count()).map(Row::new);
        out.put("uranium", "room", rows.map(|row| u32::from(me.room(rules, row))).sum::<u32>());
        out.put("workers", "reserve_up_to_8", me.reserve.min(8));
        out.put("achievements", "up_to_40", me.achievements.min(40));
        out.each(
            "extras",
            ["technology_points", "potential", "special_vp"],
            [me.technology_points.into(), me.potential.into(), me.special_vp.min(60)],
        );

        let (tracks, names) = (&rules.player_board.income, ["thaler", "workers", "vp"]);
        out.each("income_steps", names, me.income);
        out.each("income_due", names, me.income_due(rules, 0));
        out.each("income_with_1_slot", names, me.income_due(rules, 1));
        out.each("income_with_2_slots", names, me.income_due(rules, 2));
        let near_end = me.income.map(|steps| (steps + 4).saturating_sub(tracks.last_step()));
        out.each("income_near_end", names, near_end);
        let [thaler, workers, vp] = me.income.map(usize::from);
        let full = [tracks.thaler[thaler], tracks.workers[workers], tracks.vp[vp]];
        out.each("income_in_full", names, full);
        let free = rules.player_board.tile_slots.saturating_sub(me.slots_filled);
        out.each("slots", ["filled", "free_up_to_2"], [me.slots_filled, free.min(2)]);
    }

    #[inline(always)]
    pub(super) fn tiles(&self, out: &mut impl Sink) {
        let (rules, me) = (self.rules, self.me);
        let (pool, played) = (self.summarize(me.pool), self.summarize(me.played));
        out.capped("pool", me.pool.len());
        out.put("played", "tiles", me.played.len());
        out.summary("pool", pool);
        out.summary("owned", pool + played);
        out.each("pool_has", ACTIONS, pool.actions().map(|count| count.min(1.0)));
        out.each("owned_has", ACTIONS, (pool + played).actions().map(|count| count.min(1.0)));

        let owned = me.pool | me.played;
        out.put("pool", "railway_tiles", (me.pool & rules.decks.railway_tiles).len());
        out.put("pool", "chaining", (me.pool & rules.decks.chaining_tiles).len());
        out.put("owned", "chaining", (owned & rules.decks.chaining_tiles).len());
        let [first, second] = self.summaries.wild_halves;
        out.put("owned", "wild_halves", (owned & first).len() + (owned & second).len());
        out.each("market", ACTIONS, self.shared.market.actions());
        out.put("market", "worth", self.shared.market_worth);

        let (mut pairs, mut electricity) = (0, 0f32);
        for tile in me.pool {
            pairs |= self.summaries.action_pairs[tile];
            electricity = electricity.max(self.summaries.tiles[tile].summary[Kind::Electricity]);
        }
        out.each("pool_pairs", PAIRS, from_fn(|pair| pairs & 1 << pair != 0));
        out.put("pool", "best_electricity", electricity);
        out.put("pool", "wild_halves", (me.pool & first).len() + (me.pool & second).len());
        let (market, held) = (self.shared.market, (pool + played).actions());
        let lacking = (0..ACTIONS.len()).map(|kind| market.0[kind] * f32::from(held[kind] == 0.0));
        out.each(
            "market",
            ["discount", "electricity", "lacking", "wild_halves", "best"],
            [
                market[Kind::Discount],
                market[Kind::Electricity],
                lacking.sum(),
                self.shared.market_wild_halves,
                self.shared.market_best,
            ],
        );
    }

    #[inline(always)]
    fn summarize(&self, tiles: Set<Tile>) -> EffectSummary {
        let mut sum = EffectSummary::default();
        for tile in tiles {
            sum += self.summaries.tiles[tile].summary;
        }
        sum
    }
}
