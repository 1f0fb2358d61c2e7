//! Changes a linked program in three ways. `checkpoint` and `exiting` are functions that web/guest exports.
//!
//! - Safari cannot end a worker while it runs only WebAssembly. So each loop, and each function that calls itself,
//!   calls `checkpoint`, which gives the browser a chance to end it.
//! - `std::process::exit` is a bare trap here, which looks just like a crash. So it calls `exiting` first.
//! - `std::thread::sleep` panics here, but a right answer may use it to slow down. So it returns at once.

use wasm_encoder::{CodeSection, Encode, Instruction, Module, RawSection};
use wasmparser::{FunctionBody, KnownCustom, Name, Operator, Parser, Payload, Result};

/// These are the module and the name of each function, as they appear in the linker's mangled names.
const EXIT: [&str; 2] = ["3std7process", "4exit"];
const SLEEP: [&str; 2] = ["3std6thread", "5sleep"];

/// The numbers of the functions that matter.
#[derive(Default)]
struct Functions {
    /// Imported functions have the first numbers, and no bodies.
    imported: u32,
    checkpoint: Option<u32>,
    exiting: Option<u32>,
    exit: Option<u32>,
    sleep: Option<u32>,
}

pub fn patch(program: &[u8]) -> Result<Vec<u8>> {
    let functions = Functions::find_in(program)?;
    let mut patched = Module::new();
    for payload in Parser::new(0).parse_all(program) {
        match payload? {
            Payload::CodeSectionStart { range, .. } => {
                let bodies =
                    wasmparser::CodeSectionReader::new(wasmparser::BinaryReader::new(&program[range], 0))?;
                let mut code = CodeSection::new();
                for (body, number) in bodies.into_iter().zip(functions.imported..) {
                    code.raw(&functions.patch_body(&body?, number)?);
                }
                patched.section(&code);
            }
            // The names are no longer needed, and would make the download a third larger.
            Payload::CustomSection(_) => {}
            other => {
                if let Some((id, range)) = other.as_section() {
                    patched.section(&RawSection { id, data: &program[range] });
                }
            }
        }
    }
    Ok(patched.finish())
}

impl Functions {
    fn find_in(program: &[u8]) -> Result<Functions> {
        let mut functions = Functions::default();
        for payload in Parser::new(0).parse_all(program) {
            match payload? {
                Payload::ImportSection(imports) => functions.imported = imports.count(),
                Payload::ExportSection(exports) => {
                    for export in exports {
                        let export = export?;
                        match crate::plain_name(export.name) {
                            "checkpoint" => functions.checkpoint = Some(export.index),
                            "exiting" => functions.exiting = Some(export.index),
                            _ => {}
                        }
                    }
                }
                Payload::CustomSection(section) if section.name() == "name" => {
                    functions.exit = function_named(EXIT, section.as_known());
                    functions.sleep = function_named(SLEEP, section.as_known());
                }
                _ => {}
            }
        }
        Ok(functions)
    }

    fn patch_body(&self, body: &FunctionBody, number: u32) -> Result<Vec<u8>> {
        let bytes = body.as_bytes();
        let mut patched = Vec::new();
        let mut copied = 0;
        for (position, instruction) in self.insertions(body, number)? {
            let offset = position - body.range().start;
            patched.extend_from_slice(&bytes[copied..offset]);
            instruction.encode(&mut patched);
            copied = offset;
        }
        patched.extend_from_slice(&bytes[copied..]);
        Ok(patched)
    }

    /// Each instruction to insert into a function, with its position.
    fn insertions(&self, body: &FunctionBody, number: u32) -> Result<Vec<(usize, Instruction<'static>)>> {
        let mut insertions = Vec::new();
        let (Some(checkpoint), Some(exiting)) = (self.checkpoint, self.exiting) else {
            return Ok(insertions);
        };
        let mut operators = body.get_operators_reader()?;
        if self.exit == Some(number) {
            insertions.push((operators.original_position(), Instruction::Call(exiting)));
        }
        if self.sleep == Some(number) {
            insertions.push((operators.original_position(), Instruction::Return));
        }
        while !operators.eof() {
            let before = operators.original_position();
            let position = match operators.read()? {
                Operator::Loop { .. } => operators.original_position(),
                Operator::Call { function_index } if function_index == number => before,
                _ => continue,
            };
            insertions.push((position, Instruction::Call(checkpoint)));
        }
        Ok(insertions)
    }
}

/// This is `None` if the program never calls the function, because the linker then leaves it out.
fn function_named([module, name]: [&str; 2], section: KnownCustom) -> Option<u32> {
    let KnownCustom::Name(all_names) = section else { return None };
    for names in all_names.flatten() {
        if let Name::Function(functions) = names {
            let mut functions = functions.into_iter().flatten();
            let found = functions.find(|function| is_path(function.name, module, name));
            return found.map(|function| function.index);
        }
    }
    None
}

/// A generic function's name has its types in it too, so the module must come first, and the name last.
fn is_path(mangled: &str, module: &str, name: &str) -> bool {
    let Some((_, rest)) = mangled.split_once(module) else { return false };
    let Some((_, hash)) = rest.split_once(name) else { return false };
    hash.is_empty() || hash.starts_with("17h")
}
