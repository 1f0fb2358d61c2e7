//! A verdict that has been put into words, so that it can be sent to another process.

use serde::{Deserialize, Serialize};

use super::{CodeLanguage, Finding, Verdict};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct VerdictReport {
    pub passed: bool,
    /// See [`Verdict::id`].
    pub id: String,
    pub context_ids: Vec<String>,
    pub message: String,
    pub location: Option<(String, u32)>,
}

impl Verdict {
    pub fn report(&self) -> VerdictReport {
        VerdictReport {
            passed: self.passed,
            id: self.id(),
            context_ids: self.context.iter().map(|context| context.id().to_string()).collect(),
            message: self.message(),
            location: self.location.clone(),
        }
    }
}

impl From<VerdictReport> for Verdict {
    fn from(report: VerdictReport) -> Verdict {
        let mut verdict = Verdict {
            passed: report.passed,
            location: report.location.clone(),
            ..Verdict::fail(report.clone())
        };
        for id in report.context_ids.into_iter().rev() {
            verdict = verdict.in_context(ReportedContext(id));
        }
        verdict
    }
}

/// A context keeps its id. Its words are in the report's message already.
#[derive(Debug)]
struct ReportedContext(String);

impl Finding for ReportedContext {
    fn id(&self) -> &str {
        &self.0
    }

    fn words(&self, _language: CodeLanguage) -> String {
        String::new()
    }
}

impl Finding for VerdictReport {
    fn id(&self) -> &str {
        &self.id
    }

    fn words(&self, _language: CodeLanguage) -> String {
        self.message.clone()
    }
}

/// A report, with all that another process needs to show it in the picture.
#[derive(Serialize, Deserialize)]
pub struct MarkedReport {
    report: VerdictReport,
    marks: Vec<crate::base::geometry::Curve>,
    step: Option<usize>,
    is_hang: bool,
}

impl From<Verdict> for MarkedReport {
    fn from(verdict: Verdict) -> MarkedReport {
        MarkedReport {
            report: verdict.report(),
            marks: verdict.marks,
            step: verdict.step,
            is_hang: verdict.is_hang,
        }
    }
}

impl From<MarkedReport> for Verdict {
    fn from(MarkedReport { report, marks, step, is_hang }: MarkedReport) -> Verdict {
        Verdict { marks, step, is_hang, ..Verdict::from(report) }
    }
}
