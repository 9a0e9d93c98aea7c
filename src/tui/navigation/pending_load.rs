//! A change of screen that must wait for the disk. The current screen is shown in the meantime.

use std::task::Poll;

use super::Transition;
use crate::session::Services;
use crate::store::StoreError;
use crate::tui::context::Context;

/// A background read from the disk, together with the function that handles the result.
pub struct PendingLoad {
    poll: Box<PollFunction>,
}

/// Checks whether the read is done. It is a closure so that [`PendingLoad`] needn't be generic.
type PollFunction = dyn FnMut(&mut Context) -> Poll<Option<Transition>>;

impl PendingLoad {
    /// Starts `load`. Its result goes to `on_loaded`, and a failure is shown to the player.
    pub fn new<T: Send + Sync + 'static>(
        context: &Context,
        load: impl FnOnce(&Services) -> Result<T, StoreError> + Send + 'static,
        on_loaded: impl Fn(T, &mut Context) -> Option<Transition> + 'static,
    ) -> Self {
        let mut task = context.services.spawn(load);
        let poll = move |context: &mut Context| match task.take_if_ready() {
            None => Poll::Pending,
            Some(Ok(loaded)) => Poll::Ready(on_loaded(loaded, context)),
            Some(Err(error)) => {
                context.notify(context.lang().say(&error));
                Poll::Ready(None)
            }
        };
        Self { poll: Box::new(poll) }
    }

    /// Returns `Ready` once the load is done. `Ready(None)` means that the current screen stays.
    pub fn poll(&mut self, context: &mut Context) -> Poll<Option<Transition>> {
        (self.poll)(context)
    }
}
