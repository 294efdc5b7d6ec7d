import type { ComponentChildren } from 'preact';
import type { Overview } from '../data.ts';
import { Bar, Notices } from './bar.tsx';
import { ClassView } from './class.tsx';
import { Groups } from './groups.tsx';
import { History } from './history.tsx';
import { Queue } from './queue.tsx';
import { type Route, taskAt, useRoute } from './route.ts';
import { SessionContext, useNewSession } from './session.ts';
import { Student } from './student.tsx';

export function App({ first }: { first: Overview }): ComponentChildren {
  const session = useNewSession(first);
  const route = useRoute();
  const isHome = !route.folder && !route.view;
  return (
    <SessionContext.Provider value={session}>
      <Bar route={route} />
      <div class={`frame ${isHome ? 'home' : ''}`}>
        <Queue current={taskAt(session.overview.queue, route)} />
        <main>
          <View route={route} />
        </main>
      </div>
      <Notices />
    </SessionContext.Provider>
  );
}

function View({ route }: { route: Route }): ComponentChildren {
  if (route.folder) return <Student key={route.folder} folder={route.folder} route={route} />;
  if (route.view === 'groups') return <Groups chosen={route.group} />;
  return route.view === 'history' ? <History /> : <ClassView />;
}
