//! Works out a Baron's values, for one thing or as a condition on many at once.

use super::{Baron, ThingSet, each, facts::things};
use crate::{
    ids::Set,
    rules::baron::{Fact, Kind, Term, Value},
};

impl Baron<'_> {
    #[inline(always)]
    pub(super) fn holds(&mut self, value: &Value) -> bool {
        self.number(value) != 0
    }

    /// As `number`, where a constant is likely enough to be worth a test.
    #[inline(always)]
    fn operand(&mut self, value: &Value) -> i32 {
        if let Term::Number(number) = value.term { number } else { self.number(value) }
    }

    /// The value for the things that the Baron looks at.
    ///
    /// Each kind of term has its own function, so that a simple one needs no large stack frame.
    /// Inlining gives each caller its own branch prediction for the `match`.
    #[inline(always)]
    pub(super) fn number(&mut self, value: &Value) -> i32 {
        match &value.term {
            &Term::Number(number) => number,
            Term::Printed(table) => {
                self.thing(table.kind).and_then(|thing| table.values.get(thing)).map_or(0, |&n| n)
            }
            &Term::Fact(fact) => match value.about.map(|kind| self.thing(kind)) {
                None => self.own_number(fact),
                Some(None) => 0,
                Some(Some(thing)) => self.number_about(fact, thing),
            },
            &Term::Picked(kind) => self.thing(kind).is_some().into(),
            Term::Not(inner) => self.negation(inner),
            Term::Less(parts) => self.comparison(parts),
            Term::If(parts) => self.branch(parts),
            _ => self.compound(value),
        }
    }

    #[inline(never)]
    fn negation(&mut self, inner: &Value) -> i32 {
        (!self.holds(inner)).into()
    }

    #[inline(never)]
    fn comparison(&mut self, [left, right]: &[Value; 2]) -> i32 {
        (self.operand(left) < self.operand(right)).into()
    }

    #[inline(never)]
    fn branch(&mut self, [when, then, otherwise]: &[Value; 3]) -> i32 {
        let chosen = if self.holds(when) { then } else { otherwise };
        self.number(chosen)
    }

    #[inline(never)]
    fn compound(&mut self, value: &Value) -> i32 {
        match &value.term {
            Term::OnTop(_) => self.is_among(value, Kind::Building),
            Term::Joined(_) => self.is_among(value, Kind::City),
            &Term::HasExperiment(board) => (self.own().experiment == Some(board)).into(),
            &Term::HasSpecialization(card) => self.cards().specializations.contains(card).into(),
            Term::And(parts) => parts.iter().all(|part| self.holds(part)).into(),
            Term::Or(parts) => parts.iter().any(|part| self.holds(part)).into(),
            Term::Sum(parts) => parts.iter().fold(0, |n, part| n.saturating_add(self.number(part))),
            Term::Product(parts) => {
                parts.iter().fold(1, |n, part| n.saturating_mul(self.number(part)))
            }
            Term::Count(kind, inner) => {
                self.filter(inner, *kind, self.all(*kind)).count_ones() as i32
            }
            &Term::Via(from, to, ref inner) => {
                let target = self.thing(from).and_then(|thing| self.linked(from, thing, to));
                target.map_or(0, |_| {
                    self.with(from, None, |baron| {
                        baron.with(to, target, |baron| baron.number(inner))
                    })
                })
            }
            _ => unreachable!("`number` has the other terms"),
        }
    }

    /// Those among these things for which the value is not 0.
    #[inline(always)]
    pub(super) fn filter(&mut self, value: &Value, kind: Kind, among: ThingSet) -> ThingSet {
        match &value.term {
            _ if !value.depends_on(kind) => self.all_or_none(value, among),
            Term::Printed(table) => among & table.holding,
            &Term::Fact(fact) if value.about == Some(kind) && !fact.is_number() => {
                self.filter_by_fact(fact, among)
            }
            Term::And(parts) => self.filter_all(parts, kind, among),
            Term::Not(inner) => self.filter_not(inner, kind, among),
            _ => self.filter_compound(value, kind, among),
        }
    }

    #[inline(never)]
    fn all_or_none(&mut self, value: &Value, among: ThingSet) -> ThingSet {
        if self.holds(value) { among } else { 0 }
    }

    #[inline(never)]
    fn filter_all(&mut self, parts: &[Value], kind: Kind, among: ThingSet) -> ThingSet {
        let narrowed = |left, part| Some(self.filter(part, kind, left)).filter(|&left| left != 0);
        parts.iter().try_fold(among, narrowed).unwrap_or(0)
    }

    #[inline(never)]
    fn filter_not(&mut self, value: &Value, kind: Kind, among: ThingSet) -> ThingSet {
        among & !self.filter(value, kind, among)
    }

    #[inline(never)]
    fn filter_compound(&mut self, value: &Value, kind: Kind, among: ThingSet) -> ThingSet {
        among
            & match &value.term {
                Term::Fact(Fact::MostMatches) if kind == Kind::Rail => self.matching_spaces()[0],
                Term::Less(parts) if !parts[1].depends_on(kind) => {
                    let bound = self.operand(&parts[1]);
                    match parts[0].term {
                        Term::Fact(Fact::Place) => self.placed_before(bound),
                        Term::Fact(Fact::AboveLast) => {
                            below(self.last_marker().saturating_add(bound))
                        }
                        _ => self.filter_each(&parts[0], kind, among, |number| number < bound),
                    }
                }
                Term::Less(parts) if !parts[0].depends_on(kind) => {
                    match (self.operand(&parts[0]), &parts[1].term) {
                        (1, Term::Fact(Fact::MostMatches)) if kind == Kind::Rail => {
                            self.matching_spaces()[1]
                        }
                        (bound, Term::Fact(Fact::AboveLast)) => {
                            !below((self.last_marker() + 1).saturating_add(bound))
                        }
                        (bound, _) => {
                            self.filter_each(&parts[1], kind, among, |number| bound < number)
                        }
                    }
                }
                Term::OnTop(stacks) => {
                    let unbuilt = self.own().unbuilt;
                    let tops = stacks
                        .iter()
                        .filter_map(|stack| stack.iter().find(|&&b| unbuilt.contains(b)));
                    things(tops.copied().collect::<Set<_>>())
                }
                Term::Joined(inner) if kind == Kind::City => {
                    let plants = self.with(kind, None, |baron| {
                        baron.filter(inner, Kind::Plant, baron.all(Kind::Plant))
                    });
                    things(
                        each(plants).map(|plant| self.state.board.grid[plant]).collect::<Set<_>>(),
                    )
                }
                Term::Or(parts) => parts.iter().fold(0, |met, part| {
                    if met == among { met } else { met | self.filter(part, kind, among & !met) }
                }),
                Term::If(parts) if !parts[0].depends_on(kind) => {
                    let branch = if self.holds(&parts[0]) { 1 } else { 2 };
                    self.filter(&parts[branch], kind, among)
                }
                Term::Via(from @ (Kind::Site | Kind::Industry), Kind::City, inner)
                    if *from == kind =>
                {
                    let cities = self.with(kind, None, |baron| {
                        baron.filter(inner, Kind::City, baron.all(Kind::City))
                    });
                    let (map, cities) = (&self.rules.map, Set(cities as u32));
                    if kind == Kind::Site {
                        things(map.urban_in(cities))
                    } else {
                        things(map.industry_in(cities))
                    }
                }
                _ => self.filter_each(value, kind, among, |number| number != 0),
            }
    }

    #[inline(never)]
    fn filter_each(
        &mut self,
        value: &Value,
        kind: Kind,
        among: ThingSet,
        test: impl Fn(i32) -> bool,
    ) -> ThingSet {
        let passing = each(among).filter(|&thing| test(self.number_of(value, kind, thing)));
        passing.fold(0, |met, thing| met | 1 << thing)
    }

    /// The tiles whose `place` is below the bound.
    fn placed_before(&self, bound: i32) -> ThingSet {
        let bound = bound.max(0) as usize;
        let queued = things(self.queue().iter().take(bound).copied().collect::<Set<_>>());
        queued | if self.ahead() < bound { !things(self.own().pool) } else { 0 }
    }

    #[inline]
    pub(super) fn number_of(&mut self, value: &Value, kind: Kind, thing: usize) -> i32 {
        self.with(kind, Some(thing), |baron| baron.number(value))
    }

    /// For a term that `filter` works out for all things of its kind at once.
    fn is_among(&mut self, value: &Value, kind: Kind) -> i32 {
        self.thing(kind).is_some_and(|thing| self.filter(value, kind, 1 << thing) != 0).into()
    }
}

/// The things whose index is below the bound.
fn below(bound: i32) -> ThingSet {
    !ThingSet::MAX.unbounded_shl(bound.max(0) as u32)
}
