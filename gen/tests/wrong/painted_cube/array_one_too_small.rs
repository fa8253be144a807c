// Verdict: RE
// It counts rows and columns from 1 in an array of 20 by 20.
mod parts;

fn main() {
    parts::for_each_grid(|grid| {
        let mut open = [[false; 20]; 20];
        for &(row, column) in &grid.squares {
            open[row as usize + 1][column as usize + 1] = true;
        }
        std::hint::black_box(open);
        grid.solve()
    });
}
