//! The submissions and the commands, run as a user runs them.

mod blame;
mod checkers_dp;
mod explain;
mod generate;
mod hostile;
mod hunt;
mod interactive;
mod judge;
mod languages;
mod layout;
mod memory;
mod own_shrinking;
mod quick_builds;
mod reading;
mod released;
mod samples;
mod script;
mod shrinking;
mod stale_builds;
mod stored;
mod stress;
mod submissions;
mod support;
mod tools;
mod wrong_solutions;
