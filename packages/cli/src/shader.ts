#!/usr/bin/env node
import { enableCompileCache } from 'node:module';

// Parsing the compiler takes most of a short run. Node keeps the bytecode only of what is imported after this call.
enableCompileCache();
await import(new URL('main.js', import.meta.url).href);
