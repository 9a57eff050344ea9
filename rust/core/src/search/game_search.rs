//! One game's search: simulations that play from the root until they reach a new decision.

use serde::{Deserialize, Serialize};

use super::{
    LeafArrays, SearchSettings,
    root::Root,
    selection::Puct,
    tree::{ROOT, Tree},
};
use crate::{
    action::Choices,
    game::{Chance, Game},
    ids::{Id, Seat},
    observation::Cell,
    state::{Luck, nth},
};

/// The stream of the search's seed for the root's noise. Lower streams seed the simulations.
const NOISE_STREAM: u64 = 1 << 32;

/// The state of the search of one game. Pickles hold it, so its fields keep their names.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct GameSearch {
    seed: u64,
    pub tree: Tree<Puct>,
    /// None until the root is evaluated.
    pub root: Option<Root>,
    /// Whether the tree's newest decision waits for its evaluation.
    waiting: bool,
}

impl GameSearch {
    pub fn new(seed: u64, settings: &SearchSettings) -> Self {
        Self { seed, tree: Tree::new(settings.simulations), root: None, waiting: false }
    }

    pub fn is_done(&self, settings: &SearchSettings) -> bool {
        self.root.as_ref().is_some_and(|root| root.simulations >= settings.simulations)
    }

    /// Simulates until a decision needs an evaluation, and writes that decision to the row. A
    /// simulation that ends the game needs none. After `limit` of those, or once the search is
    /// done, the row gets the root.
    pub fn advance<C: Cell>(
        &mut self,
        (game, seat): (&Game, Seat),
        settings: &SearchSettings,
        limit: usize,
        legal: &mut Choices,
        mut row: LeafArrays<C>,
    ) {
        if self.tree.decisions.is_empty() {
            self.tree.expand(None, seat, game.legal_ids());
            self.waiting = true;
        }
        if self.waiting {
            row.write_game(&self.leaf(game));
        }
        for _ in 0..limit {
            if self.waiting || self.is_done(settings) {
                break;
            }
            self.simulate((game, seat), settings, legal, &mut row);
        }
        if !self.waiting {
            row.write_game(game);
        }
        row.needed[0] = self.waiting;
    }

    fn simulate<C: Cell>(
        &mut self,
        (game, mut seat): (&Game, Seat),
        settings: &SearchSettings,
        legal: &mut Choices,
        row: &mut LeafArrays<C>,
    ) {
        let (rules, tree) = (&**game.rules(), &mut self.tree);
        let root = self.root.as_mut().expect("the root is evaluated first");
        let (mut decision, mut edge) = (ROOT, root.select(tree, settings));
        let (mut state, mut luck) = (*game.state(), game.luck());
        luck.seed = luck_seed(self.seed, tree, edge);
        tree.path.clear();
        let draws = loop {
            tree.path.push((decision, edge as u32));
            let action = rules.actions()[usize::from(tree.edges[edge].id)];
            luck.outcomes_hash = 0;
            let Some(next) = state.advance(rules, &mut luck, legal, Some((seat, action))) else {
                let winners = state.winners(rules);
                let share = |seat| f32::from(winners.contains(seat)) / winners.len() as f32;
                return root.back_up(tree, &std::array::from_fn(|seat| share(Seat::new(seat))));
            };
            seat = next;
            let draws = Some(luck.outcomes_hash).filter(|&hash| hash != 0);
            let Some(child) = tree.child(edge, draws) else { break draws };
            (decision, edge) = (child, tree.select(child, &Puct(settings.exploration)));
        };
        let edges = tree.expand(draws, seat, rules.ids_of(legal));
        row.write(rules, &state, seat, edges.iter().map(|edge| edge.id));
        self.waiting = true;
    }

    /// Takes the evaluation of the decision that waits, if one does.
    pub fn back_up(&mut self, weights: &[f32], values: &[f32], settings: &SearchSettings) {
        if !std::mem::take(&mut self.waiting) {
            return;
        }
        let shares = self.tree.evaluate(weights, values);
        match &mut self.root {
            Some(root) => root.back_up(&mut self.tree, &shares),
            None => {
                let seed = nth(self.seed, NOISE_STREAM);
                self.root = Some(Root::new(&mut self.tree.edges, values[0], settings, seed));
            }
        }
    }

    /// The game at the decision that waits for evaluation, or else at the root, reseeded to hide
    /// the real future draws.
    pub fn leaf(&self, root: &Game) -> Game {
        let (mut game, path) = (root.clone(), if self.waiting { &self.tree.path[..] } else { &[] });
        let first = path.first().map_or(0, |&(_, edge)| edge as usize);
        game.reseed(luck_seed(self.seed, &self.tree, first));
        game.set_chance(Chance::Sampled);
        for &(_, edge) in path {
            let action = root.rules().actions()[usize::from(self.tree.edges[edge as usize].id)];
            game.apply(action).expect("the simulation took this action with this luck");
        }
        game
    }
}

/// Each visit to an edge of the root has new draws. The n-th visits to all edges share theirs
/// (common random numbers), so that no action comes out ahead by luck.
fn luck_seed(seed: u64, tree: &Tree<Puct>, edge: usize) -> u64 {
    Luck::derive(seed, tree.edges[edge].visits.into())
}
