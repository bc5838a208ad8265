export const logLevels = ["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"] as const;

export type LogLevel = (typeof logLevels)[number];
export type Log = (level: LogLevel, message: string) => void;

export function createLog(threshold: LogLevel): Log {
  return (level, message) => {
    if (logLevels.indexOf(level) < logLevels.indexOf(threshold)) return;
    console.error("%s", `${new Date().toISOString()} ${level} ${message.replaceAll(/\p{Cc}/gu, " ")}`);
  };
}
