//! The `joute` program. `lib.rs` is the map of the crate.

/// Replaces musl's own allocator, which slows the solvers by returning memory to the system too soon.
#[cfg(target_env = "musl")]
#[global_allocator]
static ALLOCATOR: dlmalloc::GlobalDlmalloc = dlmalloc::GlobalDlmalloc;

fn main() -> std::process::ExitCode {
    joute::run()
}
