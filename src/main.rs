//! The `joute` program. `lib.rs` is the map of the crate.

/// The allocator of musl slows the solvers down, because it returns pages to the system too eagerly.
#[cfg(target_env = "musl")]
#[global_allocator]
static ALLOCATOR: dlmalloc::GlobalDlmalloc = dlmalloc::GlobalDlmalloc;

fn main() -> std::process::ExitCode {
    joute::run()
}
