import { type ComponentChildren, type Context, createContext } from 'preact';
import { useContext } from 'preact/hooks';

export interface Named {
  readonly name: string;
  readonly folder: string;
}

/** Where the class's page leads for a student's folder: by default to their page for staff. */
export const StudentHref: Context<(folder: string) => string> = createContext(
  (folder: string) => `staff/${encodeURIComponent(folder)}/index.html`,
);

export function StaffLink({ name, folder }: Named): ComponentChildren {
  return (
    <a href={useContext(StudentHref)(folder)}>
      <bdi>{name}</bdi>
    </a>
  );
}

export function StaffLinks({ rows }: { rows: readonly Named[] }): ComponentChildren {
  return rows.map((row, at) => [at > 0 && ', ', <StaffLink name={row.name} folder={row.folder} />]);
}
