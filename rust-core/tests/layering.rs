//! No files import each other in a circle, and no module imports one from its own layer or above.
//!
//! A file imports another when it names an item that the other defines, directly or through
//! re-exports. `mod` lines, doc comments and test code do not count. A re-export counts against the
//! layers, but makes no circle. Only names are read, so a method call is not seen.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Item, UseTree, Visibility};

/// The library's top-level modules, lowest first. Each may import only those of earlier layers.
const LAYERS: &[&[&str]] = &[
    &["budget", "random", "sound", "stored", "text"],
    &["board"],
    &["plan", "point"],
    &["surface"],
    &["guardians", "reason", "solve", "touch"],
    &["formats", "generate"],
    &["author"],
    &["play", "scene", "tour"],
    &["svg"],
    &["game"],
    &["app"],
];

/// As the last segment of a path, this stands for the module itself.
const WHOLE_MODULE: &str = "*";

/// The segments of a path, such as `crate::board::Cell`.
type Segments = Vec<String>;
/// For each file, the files that it imports. All are relative to the folder of the crate's root.
type Imports = BTreeMap<PathBuf, BTreeSet<PathBuf>>;

#[derive(Default)]
struct Module {
    file: PathBuf,
    defined: BTreeSet<String>,
    /// What each name in a `use` stands for.
    aliases: Vec<(String, Segments)>,
    globs: Vec<Segments>,
    /// Every path in the module, except those of re-exports.
    named: BTreeSet<Segments>,
    reexported: BTreeSet<Segments>,
}

/// A crate's modules, by their paths from its root.
struct Crate {
    folder: PathBuf,
    modules: BTreeMap<Segments, Module>,
    /// The module that is being read.
    current: Segments,
}

impl Crate {
    fn read(root: &Path) -> Self {
        let folder = root.parent().unwrap().to_owned();
        let mut this = Self { folder, modules: BTreeMap::new(), current: Vec::new() };
        this.read_file(root.file_name().unwrap().into());
        this
    }

    fn read_file(&mut self, file: PathBuf) {
        let text = fs::read_to_string(self.folder.join(&file)).unwrap();
        let syntax = syn::parse_file(&text).unwrap_or_else(|error| panic!("{file:?}: {error}"));
        self.module().file = file;
        self.visit_file(&syntax);
    }

    fn module(&mut self) -> &mut Module {
        self.modules.entry(self.current.clone()).or_default()
    }

    fn add_use(&mut self, mut path: Segments, tree: &UseTree, is_reexport: bool) {
        let (name, alias) = match tree {
            UseTree::Path(tree) => {
                path.push(tree.ident.to_string());
                return self.add_use(path, &tree.tree, is_reexport);
            }
            UseTree::Group(group) => {
                let add = |tree| self.add_use(path.clone(), tree, is_reexport);
                return group.items.iter().for_each(add);
            }
            UseTree::Glob(_) => {
                self.module().reexported.extend(is_reexport.then(|| path.clone()));
                return self.module().globs.push(path);
            }
            UseTree::Name(tree) => (&tree.ident, None),
            UseTree::Rename(tree) => (&tree.ident, Some(tree.rename.to_string())),
        };
        path.extend((name != "self").then(|| name.to_string()));
        let Module { named, reexported, .. } = self.module();
        (if is_reexport { reexported } else { named }).insert(path.clone());
        self.module().aliases.push((alias.unwrap_or_else(|| path[path.len() - 1].clone()), path));
    }

    /// The file that defines the item that `path` names in `module`. There is none for a module, a
    /// local name or another crate's item. `depth` stops globs that lead to each other.
    fn resolve(&self, module: &[String], path: &[String], depth: usize) -> Option<&PathBuf> {
        let (here, (name, rest)) = (self.modules.get(module)?, path.split_first()?);
        let through = |start: &[String], end| {
            self.resolve(module, &[start, end].concat(), depth.checked_sub(1)?)
        };
        match name.as_str() {
            WHOLE_MODULE => Some(&here.file),
            "crate" => self.resolve(&[], rest, depth),
            "self" => self.resolve(module, rest, depth),
            "super" => self.resolve(module.split_last()?.1, rest, depth),
            _ => {
                let mut aliases = here.aliases.iter().filter(|(alias, _)| alias == name);
                self.resolve(&[module, &path[..1]].concat(), rest, depth)
                    .or_else(|| aliases.find_map(|(_, target)| through(target, rest)))
                    .or_else(|| here.defined.contains(name).then_some(&here.file))
                    .or_else(|| here.globs.iter().find_map(|glob| through(glob, path)))
            }
        }
    }

    fn imports(&self, with_reexports: bool) -> Imports {
        const LONGEST_CHAIN_OF_USES: usize = 8;
        let mut imports = Imports::new();
        for (at, module) in &self.modules {
            let reexported = module.reexported.iter().filter(|_| with_reexports);
            let as_modules =
                reexported.clone().map(|path| [path, &[WHOLE_MODULE.into()][..]].concat());
            let paths = module.named.iter().chain(reexported).cloned().chain(as_modules);
            let files = paths.filter_map(|path| self.resolve(at, &path, LONGEST_CHAIN_OF_USES));
            let others = files.filter(|&file| *file != module.file).cloned();
            imports.entry(module.file.clone()).or_default().extend(others);
        }
        imports
    }
}

impl Visit<'_> for Crate {
    fn visit_item(&mut self, item: &Item) {
        let (attributes, names) = match item {
            Item::Const(item) => (&item.attrs, vec![item.ident.to_string()]),
            Item::Enum(item) => (&item.attrs, vec![item.ident.to_string()]),
            Item::Fn(item) => (&item.attrs, vec![item.sig.ident.to_string()]),
            Item::Static(item) => (&item.attrs, vec![item.ident.to_string()]),
            Item::Struct(item) => (&item.attrs, vec![item.ident.to_string()]),
            Item::Trait(item) => (&item.attrs, vec![item.ident.to_string()]),
            Item::Type(item) => (&item.attrs, vec![item.ident.to_string()]),
            Item::Impl(item) => (&item.attrs, Vec::new()),
            Item::Mod(item) => (&item.attrs, Vec::new()),
            Item::Use(item) => (&item.attrs, Vec::new()),
            Item::Macro(item) => match &item.ident {
                Some(name) => (&item.attrs, vec![name.to_string()]),
                // Macros are not expanded, so a call is taken to define every name that it is given.
                None => (&item.attrs, paths_in(item.mac.tokens.clone()).concat()),
            },
            _ => return visit::visit_item(self, item),
        };
        if !is_test(attributes) {
            self.module().defined.extend(names);
            visit::visit_item(self, item);
        }
    }

    fn visit_impl_item_fn(&mut self, item: &syn::ImplItemFn) {
        if !is_test(&item.attrs) {
            visit::visit_impl_item_fn(self, item);
        }
    }

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        let parent_file = self.module().file.clone();
        self.current.push(item.ident.to_string());
        if item.content.is_some() {
            self.module().file = parent_file;
            visit::visit_item_mod(self, item);
        } else {
            let stem = PathBuf::from_iter(&self.current);
            let flat = stem.with_extension("rs");
            self.read_file(if self.folder.join(&flat).exists() {
                flat
            } else {
                stem.join("mod.rs")
            });
        }
        self.current.pop();
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(Vec::new(), &item.tree, !matches!(item.vis, Visibility::Inherited));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.module()
            .named
            .insert(path.segments.iter().map(|part| part.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.module().named.extend(paths_in(call.tokens.clone()));
        visit::visit_macro(self, call);
    }
}

fn is_test(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| {
        let is_cfg_test = || attribute.parse_args::<syn::Ident>().is_ok_and(|word| word == "test");
        attribute.path().is_ident("test") || attribute.path().is_ident("cfg") && is_cfg_test()
    })
}

/// The paths among the tokens of a macro, which syn does not parse.
fn paths_in(tokens: TokenStream) -> Vec<Segments> {
    let mut paths: Vec<Segments> = Vec::new();
    let mut punctuation = String::new();
    for token in tokens {
        match (&token, paths.last_mut()) {
            (TokenTree::Punct(mark), _) => {
                punctuation.push(mark.as_char());
                continue;
            }
            (TokenTree::Ident(name), Some(path)) if punctuation == "::" => {
                path.push(name.to_string())
            }
            (TokenTree::Ident(name), _) if punctuation != "." => paths.push(vec![name.to_string()]),
            (TokenTree::Group(group), _) => paths.extend(paths_in(group.stream())),
            _ => {}
        }
        punctuation.clear();
    }
    paths
}

/// The circles that a depth-first search meets, which is one at least if there is any.
fn circles(code: &Crate) -> Vec<String> {
    fn search<'a>(
        imports: &'a Imports,
        route: &[&'a PathBuf],
        seen: &mut BTreeSet<&'a PathBuf>,
    ) -> Vec<String> {
        let (&file, before) = route.split_last().unwrap();
        if let Some(start) = before.iter().position(|&earlier| earlier == file) {
            let names: Vec<_> = route[start..].iter().map(|file| file.to_str().unwrap()).collect();
            return vec![names.join(" -> ")];
        }
        let unseen = seen.insert(file).then(|| &imports[file]).into_iter().flatten();
        unseen.flat_map(|next| search(imports, &[route, &[next]].concat(), seen)).collect()
    }
    let (imports, mut seen) = (&code.imports(false), BTreeSet::new());
    imports.keys().flat_map(|file| search(imports, &[file], &mut seen)).collect()
}

/// The imports that do not lead to a lower layer, and the files that are in no layer.
fn layering_faults(code: &Crate, layers: &[&[&str]]) -> Vec<String> {
    let imports = code.imports(true);
    let top = |file: &Path| file.with_extension("").iter().next().unwrap().to_owned();
    let layer = |file| layers.iter().position(|layer| layer.iter().any(|&name| top(file) == name));
    let mut faults = Vec::new();
    for (file, others) in imports.iter().filter(|(file, _)| top(file) != "lib") {
        if layer(file).is_none() {
            faults.push(format!("{} is in no layer", file.display()));
            continue;
        }
        let is_lower = |other| layer(other).is_some_and(|other| Some(other) < layer(file));
        let wrong = others.iter().filter(|other| top(other) != top(file) && !is_lower(other));
        faults.extend(wrong.map(|other| format!("{} imports {}", file.display(), other.display())));
    }
    faults
}

fn crate_at(root: &str) -> Crate {
    Crate::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join(root))
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let roots = ["src/lib.rs", "src/bin/warpline/main.rs"];
    let circles = roots.map(|root| circles(&crate_at(root))).concat();
    assert!(circles.is_empty(), "files import each other:\n{}", circles.join("\n"));
}

#[test]
fn modules_import_only_from_lower_layers() {
    let faults = layering_faults(&crate_at("src/lib.rs"), LAYERS);
    assert!(faults.is_empty(), "against the order of LAYERS:\n{}", faults.join("\n"));
}

/// A little crate in which `high` imports `low/part.rs`, which holds `code` too.
fn crate_with(code: &str) -> Crate {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("low")).unwrap();
    for (file, text) in [
        ("lib.rs", "mod high; mod low; pub use high::High as Renamed;"),
        ("high.rs", "pub struct High(crate::low::Part); define!(Made);"),
        ("low/mod.rs", "mod part; pub use part::Part; use crate::high::*; struct Whole(Part);"),
        ("low/part.rs", &format!("pub struct Part; {code}")),
    ] {
        fs::write(folder.path().join(file), text).unwrap();
    }
    Crate::read(&folder.path().join("lib.rs"))
}

const LOW_THEN_HIGH: &[&[&str]] = &[&["low"], &["high"]];

#[test]
fn an_import_is_caught_however_it_is_written() {
    for code in [
        "use crate::high::High;",
        "use crate::Renamed;",
        "use super::{High, Part as Same};",
        "use crate::high::Made;",
        "use crate::high::*; fn f(_: High) {}",
        "use crate::high::{self as up}; fn f() { up::High::new(); }",
        "fn f() -> Vec<super::super::high::High> {}",
        "fn f() { println!(\"{}\", crate::high::High::NAME); }",
        "mod inner { fn f() { use crate::high::High; } }",
    ] {
        let little = crate_with(code);
        assert_eq!(circles(&little), ["high.rs -> low/part.rs -> high.rs"], "{code}");
        assert_eq!(
            layering_faults(&little, LOW_THEN_HIGH),
            ["low/part.rs imports high.rs"],
            "{code}"
        );
    }
}

#[test]
fn a_child_and_its_parent_can_form_a_circle() {
    let little = crate_with("use super::Whole;");
    assert_eq!(circles(&little), ["low/part.rs -> low/mod.rs -> low/part.rs"]);
}

#[test]
fn a_module_needs_a_layer_above_what_it_imports() {
    let little = crate_with("");
    assert_eq!(layering_faults(&little, &[&["low", "high"]]), ["high.rs imports low/part.rs"]);
    assert_eq!(layering_faults(&little, &[&["low"]]), ["high.rs is in no layer"]);
}

#[test]
fn a_reexport_from_above_is_caught_but_is_no_circle() {
    for code in
        ["pub use crate::high::High;", "pub(crate) use crate::high::*;", "pub use crate::high;"]
    {
        let little = crate_with(code);
        assert_eq!(circles(&little), [""; 0], "{code}");
        assert_eq!(
            layering_faults(&little, LOW_THEN_HIGH),
            ["low/part.rs imports high.rs"],
            "{code}"
        );
    }
}

#[test]
fn comments_and_tests_are_not_imports() {
    for code in [
        "/** See [`crate::high::High`]. */ fn f() {}",
        "#[cfg(test)] mod tests { use crate::high::High; }",
        "#[test] fn f() { crate::high::High::new(); }",
    ] {
        let little = crate_with(code);
        assert_eq!(
            [circles(&little), layering_faults(&little, LOW_THEN_HIGH)].concat(),
            [""; 0],
            "{code}"
        );
    }
}
