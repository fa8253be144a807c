//! The submissions and the commands, run as a user runs them.

mod checkers_dp;
mod explain;
mod generate;
mod hostile;
mod hunt;
mod judge;
mod languages;
mod reading;
mod script;
mod shrinking;
mod stored;
mod stress;
mod submissions;
mod support;
mod wrong_solutions;
