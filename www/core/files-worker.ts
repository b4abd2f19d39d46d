// The worker that reads and writes files.
import { runFileTask } from "./file-tasks.js";
import { serve } from "./worker-side.js";

serve(runFileTask);
