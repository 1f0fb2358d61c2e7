//! Keeps the turtles, mazes and other objects that Python is using. Python knows each only by its handle.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use wasm_bindgen::prelude::*;

/// No handle is used twice, so an old one can never mean a new object.
pub type Handle = u32;

thread_local! {
    /// An entry is empty while one of its object's methods is running.
    static OBJECTS: RefCell<BTreeMap<Handle, Option<Box<dyn Any>>>> = const { RefCell::new(BTreeMap::new()) };
    static LAST_HANDLE: Cell<Handle> = const { Cell::new(0) };
}

pub fn add(object: impl Any) -> Handle {
    let handle = LAST_HANDLE.get() + 1;
    LAST_HANDLE.set(handle);
    OBJECTS.with_borrow_mut(|objects| objects.insert(handle, Some(Box::new(object))));
    handle
}

#[wasm_bindgen]
pub fn forget(handle: Handle) {
    OBJECTS.with_borrow_mut(|objects| objects.remove(&handle));
}

pub fn remove<T: Any>(handle: Handle) -> T {
    let object = OBJECTS.with_borrow_mut(|objects| objects.remove(&handle)).flatten();
    *object.and_then(|object| object.downcast().ok()).expect("Python has kept the object")
}

/// The object is out of the table during the work, so that the work can add other objects.
pub fn with_object<T>(handle: Handle, work: impl FnOnce(Option<&mut dyn Any>) -> T) -> T {
    let mut object = OBJECTS.with_borrow_mut(|objects| objects.get_mut(&handle)?.take());
    let result = work(object.as_deref_mut());
    if object.is_some() {
        OBJECTS.with_borrow_mut(|objects| objects.insert(handle, object));
    }
    result
}

/// An object that Python may use for as long as this exists.
pub struct Loan(pub Handle);

impl Loan {
    pub fn new(object: impl Any) -> Loan {
        Loan(add(object))
    }

    pub fn take_back<T: Any>(self) -> T {
        remove(self.0)
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        forget(self.0);
    }
}
