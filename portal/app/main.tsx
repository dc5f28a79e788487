import { createRoot } from 'react-dom/client';
import '../../widget/ui/ui.css';
import './kit/kit.css';
import './shell/shell.css';
import { provideExtensions } from './core/extensions.ts';
import { startRouter } from './core/router.ts';
import { extensions } from './extensions.ts';
import { watchSeal } from './kiosk/seal.ts';
import { pages } from './pages.ts';
import { App } from './shell/App.tsx';
import { keepFocus } from './shell/keep-focus.ts';

provideExtensions(extensions);
watchSeal();
keepFocus();
startRouter(pages);
const root = document.getElementById('app');
if (root) createRoot(root).render(<App />);
