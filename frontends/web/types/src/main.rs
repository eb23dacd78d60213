//! Prints the types of a view's JSON, for the page's type checker.

use std::collections::BTreeSet;

use ts_rs::{Config, TS, TypeVisitor};

struct Declarations(Config, BTreeSet<String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let is_our_own = T::output_path().is_some();
        if is_our_own && self.1.insert(T::decl(&self.0)) {
            T::visit_dependencies(self);
        }
    }
}

fn main() {
    let mut all = Declarations(Config::new().with_large_int("number"), BTreeSet::new());
    all.visit::<arcade_app::View>();
    all.1.iter().for_each(|declaration| println!("export {declaration}"));
}
