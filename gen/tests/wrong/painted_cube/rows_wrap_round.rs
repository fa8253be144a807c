// Verdict: WA
// The grid is one flat array, so the end of a row touches the start of the next.
mod parts;

fn main() {
    parts::for_each_grid(|mut grid| {
        let width = grid.rows[0].len() as i32;
        let cells: Vec<i32> = grid.squares.iter().map(|place| place.0 * width + place.1).collect();
        let at = |cell: i32| cells.iter().position(|&other| other == cell);
        grid.exits =
            cells.iter().map(|cell| [-width, width, -1, 1].map(|by| at(cell + by))).collect();
        grid.solve()
    });
}
