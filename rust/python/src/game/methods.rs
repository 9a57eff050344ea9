//! Every method of `nucleum.Game` that a search calls in its inner loop.

use std::num::NonZeroU32;

use nucleum_core::{
    Cell, Chance, Conversions, Entry, Node, Policy,
    ids::{Id, Seat},
};
use numpy::{Element, PyArrayDyn};
use pyo3::{
    exceptions::PyTypeError,
    prelude::*,
    types::{PyBytes, PyFrozenSet, PyInt, PyList, PyTuple},
};

use super::{COPY, Game, Seats, events, views};
use crate::{
    arrays::{CellType, Output},
    chunks::in_chunks,
    errors::IllegalAction,
    playouts::{self, Replays},
    rules::{self, whole_number},
};

/// `nucleum.CHANCE` and `nucleum.records.SWITCH`.
const CHANCE: i32 = -1;
const SWITCH: i32 = -1;
/// The games that the soak checks before it first looks for Ctrl-C.
const FIRST_SOAKED: usize = 8;

fn observation<'py, C: Cell + Element>(
    game: &Bound<'py, Game>,
    seat: Seat,
    out: Option<&Bound<'py, PyAny>>,
) -> PyResult<Bound<'py, PyAny>> {
    let size = game.try_borrow()?.observation_size();
    let mut out = Output::<C>::new(game.py(), "out", out, &[size])?;
    let game = &game.try_borrow()?.game;
    game.state().observe(game.rules(), game.node(), seat, out.cells());
    Ok(out.array.into_any())
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (source=None))]
    fn new(source: Option<&Self>) -> PyResult<Self> {
        let game = source.cloned().or_else(|| COPY.take());
        game.ok_or_else(|| PyTypeError::new_err("a game is needed to copy from"))
    }

    /// Who decides now: a seat, or `CHANCE`; None once the game is over.
    #[getter]
    fn current_player(&self) -> Option<i32> {
        match self.game.node() {
            Node::Decision(seat) => Some(seat.index() as i32),
            Node::Chance(_) => Some(CHANCE),
            Node::Over => None,
        }
    }

    /// The seat whose turn it is. Another seat may be deciding.
    #[getter]
    fn turn_player(&self) -> usize {
        self.game.state().turn_player().index()
    }

    /// Turns finished so far, by all seats together.
    #[getter]
    fn turn(&self) -> u32 {
        self.game.state().turn()
    }

    /// Whether the game has ended, by the rules or by `max_turns`.
    #[getter]
    fn is_over(&self) -> bool {
        self.game.state().is_over()
    }

    /// Whether `max_turns` ended the game.
    #[getter]
    fn truncated(&self) -> bool {
        self.game.state().is_truncated()
    }

    /// The seed of the draws to come.
    #[getter]
    fn seed(&self) -> u64 {
        self.game.luck().seed
    }

    /// The actions applied so far. Sampled draws are not among them.
    #[getter]
    fn history<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        self.list(py, &self.game.history())
    }

    /// The legal ids, ascending: at a chance node the outcomes, and none once over.
    fn legal_actions<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        self.origin.rules.get().list(py, self.game.legal_ids())
    }

    /// A bool for each action id, all false at a chance node. `out` is filled, if given.
    #[pyo3(signature = (out=None))]
    fn legal_mask<'py>(
        slf: &Bound<'py, Self>,
        out: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyArrayDyn<bool>>> {
        let ids = slf.try_borrow()?.game.rules().num_actions();
        let mut out = Output::new(slf.py(), "out", out, &[ids])?;
        slf.try_borrow()?.game.fill_mask(out.cells());
        Ok(out.array)
    }

    /// The position from this seat's side. `out` is filled and returned, if given.
    ///
    /// `dtype` is float32, or uint8 for each cell times 16, capped at 255. It defaults to `out`'s.
    /// `out` must be writable and C-contiguous, with the exact shape and type.
    /// docs/appendix/observations.md gives the cells.
    #[pyo3(signature = (seat, out=None, *, dtype=None))]
    fn observe<'py>(
        slf: &Bound<'py, Self>,
        seat: &Bound<'py, PyAny>,
        out: Option<&Bound<'py, PyAny>>,
        dtype: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let seat = Self::seat(slf, seat)?;
        match CellType::of(dtype, out)? {
            CellType::Float => observation::<f32>(slf, seat, out),
            CellType::Byte => observation::<u8>(slf, seat, out),
        }
    }

    /// A new snapshot of every seat, as a `Player`. A negative seat raises `IndexError`.
    #[getter]
    fn players(&self) -> Seats {
        Seats::of(self)
    }

    /// A snapshot of the market, the offers and all else that belongs to nobody.
    #[getter]
    fn board<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        views::board(slf)
    }

    /// The cells of one observation.
    #[getter]
    fn observation_size(&self) -> usize {
        self.game.rules().layout().size()
    }

    /// Take an action, given as an id or as text. An illegal one raises and changes nothing.
    #[pyo3(signature = (action, /))]
    fn apply(slf: &Bound<'_, Self>, action: &Bound<'_, PyAny>) -> PyResult<()> {
        if let Ok(id) = action.cast_exact::<PyInt>()
            && let Ok(id) = id.extract::<isize>()
            && let mut own = Self::changing(slf)?
            && let Some(&action) = own.game.rules().actions().get(id as usize)
            && own.game.apply(action).is_ok()
        {
            return Ok(());
        }
        Self::apply_checked(slf, action)
    }

    /// Each outcome with its probability; empty unless this is a chance node.
    fn chance_outcomes(&self) -> Vec<(u16, f64)> {
        let outcomes = self.game.chance_outcomes().into_iter();
        outcomes
            .map(|(outcome, probability)| (self.game.rules().id(outcome), probability))
            .collect()
    }

    /// Take back the last `apply`, with the draws that it caused.
    fn undo(slf: &Bound<'_, Self>) -> PyResult<()> {
        let undone = Self::changing(slf)?.game.undo(1).then_some(());
        undone.ok_or_else(|| IllegalAction::new_err("there is no action to undo"))
    }

    /// A copy of this game after the first `n` actions of its history.
    ///
    /// Like `undo`, it keeps the game's present seed and modes.
    fn at<'py>(slf: &Bound<'py, Self>, n: &Bound<'py, PyAny>) -> PyResult<Bound<'py, Self>> {
        let copy = Self::copy(slf)?;
        let length = copy.borrow().game.history_len();
        let kept = whole_number("n", n, length as u64)? as usize;
        copy.borrow_mut().game.undo(length - kept);
        Ok(copy)
    }

    /// An independent copy with the same past. Without `seed` it has the same future draws.
    ///
    /// With `seed` it has other draws, even where that is the game's own seed; a search should
    /// give one, or it sees the future. `chance` and `conversions` put the copy in another mode.
    #[pyo3(name = "clone", signature = (*, seed=None, chance=None, conversions=None))]
    fn clone_with<'py>(
        slf: &Bound<'py, Self>,
        seed: Option<&Bound<'py, PyAny>>,
        chance: Option<&Bound<'py, PyAny>>,
        conversions: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, Self>> {
        let copy = Self::copy(slf)?;
        let chance = chance.map(rules::chance).transpose()?;
        let conversions = conversions.map(rules::conversions).transpose()?;
        if let Some(seed) = seed {
            let seed = whole_number("seed", seed, u64::MAX)?;
            copy.borrow_mut().game.determinize(seed);
        }
        if chance.is_some() || conversions.is_some() {
            let game = &mut copy.borrow_mut().game;
            // A change of conversions can run on to a draw, which must follow the new mode.
            let chance = chance.unwrap_or(game.chance());
            game.set_chance(Chance::Explicit);
            game.set_conversions(conversions.unwrap_or(game.state().conversions()));
            game.set_chance(chance);
        }
        Ok(copy)
    }

    /// A portable 64-bit hash of the position, without history, luck, options or the turn count.
    fn key(&self) -> u64 {
        self.game.state().key()
    }

    /// Each seat's score, as final scoring would give it now. It can be negative.
    fn scores(&self) -> Vec<i32> {
        let rules = self.game.rules();
        self.game.state().scores(rules)[..rules.num_seats()].to_vec()
    }

    /// The seats with the highest score, in a truncated game too; none until the game is over.
    ///
    /// A tie with a Baron is lost.
    fn winners(&self) -> Vec<usize> {
        self.game.state().winners(self.game.rules()).iter().map(Seat::index).collect()
    }

    /// For each seat: the winners share 1, and all have 0 until the game is over.
    fn returns(&self) -> Vec<f64> {
        let winners = self.game.state().winners(self.game.rules());
        self.game.rules().all_seats().map(|seat| playouts::share(winners, seat)).collect()
    }

    /// The seat's networks, as sets of city names.
    fn networks<'py>(
        slf: &Bound<'py, Self>,
        seat: &Bound<'py, PyAny>,
    ) -> PyResult<Vec<Bound<'py, PyFrozenSet>>> {
        let (seat, game) = (Self::seat(slf, seat)?, &slf.try_borrow()?.game);
        let rules = game.rules();
        let networks = game.state().networks(rules, seat);
        networks
            .map(|cities| PyFrozenSet::new(slf.py(), cities.iter().map(|c| rules.name(c))))
            .collect()
    }

    #[getter]
    fn _edition(&self) -> &Py<PyAny> {
        &self.origin.edition
    }

    /// The options at the start, and whether chance is now explicit and conversions any time.
    fn _modes(&self) -> (&Py<PyAny>, bool, bool) {
        let any_time = self.game.state().conversions() == Conversions::AnyTime;
        (&self.origin.options, self.game.chance() == Chance::Explicit, any_time)
    }

    /// Takes all of these ids as steps of one turn. False if it cannot, and then it takes none.
    fn _apply_steps(slf: &Bound<'_, Self>, steps: Vec<usize>) -> PyResult<bool> {
        let game = &mut Self::changing(slf)?.game;
        let by_id = |id: usize| game.rules().actions().get(id).copied();
        let steps: Option<Vec<_>> = steps.into_iter().map(by_id).collect();
        Ok(steps.is_some_and(|steps| game.apply_turn(&steps).is_ok()))
    }

    fn _layout(&self) -> Vec<(&'static str, usize, usize)> {
        let parts = self.game.rules().layout().parts().iter();
        parts.map(|(name, range)| (*name, range.start, range.end)).collect()
    }

    fn _position_json<'py>(&self, py: Python<'py>) -> Bound<'py, PyBytes> {
        PyBytes::new(py, self.game.state().to_json(self.game.rules()).as_bytes())
    }

    fn _start_json<'py>(&self, py: Python<'py>) -> Option<Bound<'py, PyBytes>> {
        let json = self.origin.from_position.then(|| self.game.start().to_json(self.game.rules()));
        json.map(|json| PyBytes::new(py, json.as_bytes()))
    }

    #[pyo3(signature = (first=0))]
    fn _action_log(&self, first: usize) -> Vec<i32> {
        let number = |entry| match entry {
            Entry::Action(action) => self.game.rules().id(action).into(),
            Entry::Switch => SWITCH,
        };
        self.game.log().into_iter().skip(first).map(number).collect()
    }

    /// The ids of `_action_log` in two bytes each. None if the game has switched conversions.
    fn _packed_log(&self) -> Option<Vec<u8>> {
        let packed = |entry| match entry {
            Entry::Action(action) => Some(self.game.rules().id(action).to_le_bytes()),
            Entry::Switch => None,
        };
        self.game.log().into_iter().map(packed).collect::<Option<_>>().map(Vec::into_flattened)
    }

    /// Applies the ids of a `_packed_log`. False at the first that is not legal.
    fn _apply_packed(slf: &Bound<'_, Self>, log: &[u8]) -> PyResult<bool> {
        let game = &mut Self::changing(slf)?.game;
        Ok(log.as_chunks().0.iter().all(|&id| {
            let action = game.rules().actions().get(usize::from(u16::from_le_bytes(id))).copied();
            action.is_some_and(|action| game.apply(action).is_ok())
        }))
    }

    /// Applies the texts from `first` on while they are exact and legal, and gives the next index.
    fn _apply_exact(
        slf: &Bound<'_, Self>,
        texts: &Bound<'_, PyList>,
        first: usize,
    ) -> PyResult<usize> {
        let Self { game, origin } = &mut *Self::changing(slf)?;
        let actions = texts.iter().skip(first).map_while(|text| origin.rules.get().find(&text));
        Ok(first + actions.take_while(|&action| game.apply(action).is_ok()).count())
    }

    fn _history_length(&self) -> usize {
        self.game.history_len()
    }

    fn _decoded_events<'py>(
        slf: &Bound<'py, Self>,
        since: usize,
        decode: &Bound<'py, PyAny>,
    ) -> PyResult<Vec<Bound<'py, PyAny>>> {
        events::listed(slf, since, decode)
    }

    /// Each seat's score by source, in the order of the fields of `nucleum.formats.results.Score`.
    fn _score_parts(&self) -> Vec<[i32; 10]> {
        let rules = self.game.rules();
        let scores = rules.all_seats().map(|seat| self.game.state().score(rules, seat));
        let parts = |s: nucleum_core::Score| {
            [
                s.track,
                s.milestones,
                s.penalty,
                s.goals,
                s.leftovers,
                s.buildings,
                s.income,
                s.special,
                s.auction,
                s.total(),
            ]
        };
        scores.map(parts).collect()
    }

    fn _energize_options(
        slf: &Bound<'_, Self>,
        seat: &Bound<'_, PyAny>,
        electricity: u8,
        discount: u8,
    ) -> PyResult<String> {
        let (seat, game) = (Self::seat(slf, seat)?, &slf.try_borrow()?.game);
        let rules = game.rules();
        Ok(rules.options_json(&game.state().energize_options(rules, seat, electricity, discount)))
    }

    /// The reason as JSON; None if the action is legal.
    fn _why_not(slf: &Bound<'_, Self>, action: &Bound<'_, PyAny>) -> PyResult<Option<String>> {
        let (action, game) = (Self::action(slf, action)?, &slf.try_borrow()?.game);
        Ok(game.why_not(action).map(|reason| game.rules().json_of(&reason)))
    }

    /// Each id from `first` to before `end` with its reason as JSON. None if `after` is not legal.
    fn _reasons(
        &self,
        after: Option<usize>,
        first: usize,
        end: usize,
    ) -> Option<Vec<(u16, String)>> {
        let rules = self.game.rules();
        let among = rules.actions().get(first..end)?;
        let reasons = match after {
            Some(id) => self.game.reasons_after(*rules.actions().get(id)?, among).ok()?,
            None => self.game.reasons(among),
        };
        Some(reasons.iter().map(|(action, why)| (rules.id(*action), rules.json_of(why))).collect())
    }

    /// How many the seat has and needs, for each of these Contracts that exists.
    fn _contract_progress(
        slf: &Bound<'_, Self>,
        seat: &Bound<'_, PyAny>,
        names: Vec<String>,
    ) -> PyResult<Vec<(u32, u32)>> {
        let (seat, game) = (Self::seat(slf, seat)?, &slf.try_borrow()?.game);
        let contracts = names.iter().filter_map(|name| game.rules().find(name));
        Ok(contracts.map(|each| game.state().contract_progress(game.rules(), seat, each)).collect())
    }

    fn _score_sources(slf: &Bound<'_, Self>, seat: &Bound<'_, PyAny>) -> PyResult<String> {
        let (seat, game) = (Self::seat(slf, seat)?, &slf.try_borrow()?.game);
        Ok(game.rules().json_of(&game.state().score_sources(game.rules(), seat)))
    }

    /// None if there is no such plant.
    fn _plant_output(
        slf: &Bound<'_, Self>,
        seat: &Bound<'_, PyAny>,
        plant: &str,
        copied: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Option<String>> {
        let copied = copied.map(|other| Self::seat(slf, other)).transpose()?;
        let (seat, game) = (Self::seat(slf, seat)?, &slf.try_borrow()?.game);
        let (state, rules) = (game.state(), game.rules());
        Ok(rules
            .find(plant)
            .map(|plant| rules.json_of(&state.plant_output(rules, seat, plant, copied))))
    }

    /// Plays games out from a copy, so that other threads may use this game meanwhile.
    #[pyo3(signature = (first, end, seed, threads, policy=Policy::Random, turns=None))]
    fn _playout<'py>(
        slf: &Bound<'py, Self>,
        first: u64,
        end: u64,
        seed: u64,
        threads: usize,
        #[pyo3(from_py_with = rules::policy)] policy: Policy,
        turns: Option<NonZeroU32>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        let (game, turns) = (slf.try_borrow()?.game.clone(), turns.unwrap_or(NonZeroU32::MAX));
        playouts::arrays(slf.py(), first..end, game.rules(), |games| {
            game.playout_turns(games, turns, policy, seed, threads)
        })
    }

    #[pyo3(signature = (seed, number, policy=Policy::Random))]
    fn _random_game<'py>(
        slf: &Bound<'py, Self>,
        seed: u64,
        number: u64,
        #[pyo3(from_py_with = rules::policy)] policy: Policy,
    ) -> PyResult<Bound<'py, Self>> {
        let copy = Self::copy(slf)?;
        let played = copy.borrow().game.played_out(policy, seed, number);
        copy.borrow_mut().game = played;
        Ok(copy)
    }

    /// Records greedy games from here, to be replayed by a benchmark.
    fn _greedy_games(&self, games: u64, seed: u64) -> Replays {
        Replays::of(&self.game, games, seed)
    }

    /// Checks playouts, and returns the number of decisions and a line for each fault.
    #[pyo3(signature = (first, end, seed, threads, policy=Policy::Random))]
    fn _soak(
        slf: &Bound<'_, Self>,
        first: u64,
        end: u64,
        seed: u64,
        threads: usize,
        #[pyo3(from_py_with = rules::policy)] policy: Policy,
    ) -> PyResult<(u64, Vec<String>)> {
        let game = slf.try_borrow()?.game.clone();
        let mut results = Vec::new();
        in_chunks(slf.py(), end.saturating_sub(first) as usize, FIRST_SOAKED, |part| {
            let games = first + part.start as u64..first + part.end as u64;
            results.extend(game.soak(games, policy, seed, threads));
        })?;
        let decisions = results.iter().flatten().map(|&decisions| u64::from(decisions)).sum();
        Ok((decisions, results.into_iter().filter_map(|r| Some(r.err()?.to_string())).collect()))
    }
}
