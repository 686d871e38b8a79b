declare const RELEASE: string;
/** The names of the files beside the page. */
declare const FILES: string[];
/** The compiler fills its cache itself, when it is asked for. */
declare const COMPILER: { cache: string; scripts: string[] };

// TypeScript's library describes a worker of any kind.
declare const clients: Clients;
declare const skipWaiting: ServiceWorkerGlobalScope["skipWaiting"];
declare function addEventListener<Type extends keyof ServiceWorkerGlobalScopeEventMap>(
  type: Type,
  listener: (event: ServiceWorkerGlobalScopeEventMap[Type]) => void,
): void;
