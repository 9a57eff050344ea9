//! The tree and its selection rules, on made-up decisions.

use super::{
    selection::{Puct, SmoothedPuct},
    tree::{ROOT, SeatValues, SelectionRule, Tree},
};
use crate::ids::{Id, Seat};

/// A root at which seat 1 decides.
fn root<R: SelectionRule>(priors: &[f32]) -> Tree<R> {
    let mut tree = Tree::<R>::new(0);
    let edges = tree.expand(None, Seat::new(1), 0..priors.len() as u16);
    edges.iter_mut().zip(priors).for_each(|(edge, &prior)| edge.prior = prior);
    tree
}

fn visit<R: SelectionRule>(tree: &mut Tree<R>, edge: usize, result: f32) {
    tree.path = vec![(ROOT, edge as u32)];
    tree.back_up(&two_seats(1.0 - result, result));
}

fn two_seats(first: f32, second: f32) -> SeatValues {
    let mut values = SeatValues::default();
    values[..2].copy_from_slice(&[first, second]);
    values
}

/// The visits after 1,000 simulations, if each edge always gives the same result.
fn visits<R: SelectionRule>(rule: R, priors: &[f32], results: &[f32]) -> Vec<u32> {
    let mut tree = root(priors);
    for _ in 0..1000 {
        let edge = tree.select(ROOT, &rule);
        visit(&mut tree, edge, results[edge]);
    }
    tree.edges.iter().map(|edge| edge.visits).collect()
}

#[test]
fn with_equal_results_the_visits_follow_the_priors() {
    let (priors, results) = ([0.2, 0.5, 0.3], [0.5; 3]);
    for visits in
        [visits(Puct(1.0), &priors, &results), visits(SmoothedPuct(1.0), &priors, &results)]
    {
        let near = visits.iter().zip([200, 500, 300]).all(|(got, share)| got.abs_diff(share) <= 2);
        assert!(near, "{visits:?}");
    }
}

#[test]
fn a_better_result_overcomes_a_low_prior() {
    let (priors, results) = ([0.9, 0.1], [0.2, 0.8]);
    assert!(visits(Puct(1.0), &priors, &results)[1] > 900);
    assert!(visits(SmoothedPuct(1.0), &priors, &results)[1] > 900);
}

#[test]
fn puct_never_takes_an_edge_whose_prior_is_zero() {
    assert_eq!(visits(Puct(1.0), &[0.0, 1.0], &[1.0, 0.0]), [0, 1000]);
}

#[test]
fn smoothing_trusts_one_result_less_than_many() {
    fn choice<R: SelectionRule>(rule: R) -> usize {
        let mut tree = root(&[0.3, 0.3, 0.4]);
        visit(&mut tree, 0, 1.0);
        for _ in 0..20 {
            visit(&mut tree, 1, 0.9);
            visit(&mut tree, 2, 0.0);
        }
        tree.select(ROOT, &rule)
    }
    // The decision's mean is 19 / 41, which pulls the first edge down to 0.73.
    assert_eq!((choice(Puct(0.0)), choice(SmoothedPuct(0.0))), (0, 1));
}

#[test]
fn an_edge_has_a_child_for_each_outcome_of_its_draws() {
    let mut tree = root::<Puct>(&[0.5, 0.5]);
    tree.path = vec![(ROOT, 1)];
    for draws in [Some(7), None, Some(8)] {
        assert_eq!(tree.child(1, draws), None);
        tree.expand(draws, Seat::new(0), 0..2);
    }
    assert_eq!([Some(7), None, Some(8)].map(|draws| tree.child(1, draws)), [1, 2, 3].map(Some));
    assert_eq!([Some(7), None].map(|draws| tree.child(0, draws)), [None, None]);
}

#[test]
fn each_step_of_a_path_records_the_result_of_its_own_seat() {
    let mut tree = root::<Puct>(&[1.0]);
    tree.path = vec![(ROOT, 0)];
    tree.expand(None, Seat::new(0), 0..1);
    tree.path.push((1, 1));
    tree.back_up(&two_seats(0.25, 0.75));
    tree.back_up(&two_seats(0.0, 1.0));
    let edges: Vec<_> = tree.edges.iter().map(|edge| (edge.visits, edge.value)).collect();
    assert_eq!(edges, [(2, 0.875), (2, 0.125)]);
}

#[test]
fn an_evaluation_is_normalized_over_legal_ids_and_rotated_to_seat_zero() {
    for (weights, priors) in [([1.0, 3.0, 9.0], [0.25, 0.75]), ([0.0, 0.0, 9.0], [0.5, 0.5])] {
        let mut tree = root::<Puct>(&[0.0; 2]);
        assert_eq!(tree.evaluate(&weights, &[0.75, 0.25]), two_seats(0.25, 0.75));
        assert_eq!([tree.edges[0].prior, tree.edges[1].prior], priors);
    }
}

#[test]
fn a_tree_keeps_the_format_that_pickles_hold() {
    let stored = concat!(
        r#"{"decisions":[{"seat":1,"edges":{"start":0,"end":1},"visits":1,"mean":0.5}],"#,
        r#""edges":[{"id":0,"prior":1.0,"visits":1,"mean":0.5,"child":0}],"#,
        r#""after_draws":{},"path":[[0,0]]}"#,
    );
    let mut tree = root::<Puct>(&[1.0]);
    visit(&mut tree, 0, 0.5);
    assert_eq!(serde_json::to_string(&tree).unwrap(), stored);
}
