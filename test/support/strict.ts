// Loaded before the whole suite, so that a handler's field which the spec does not name fails the test that meets it.
process.env.SOFFIT_STRICT = "1";
