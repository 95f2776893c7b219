// Puts the page together.
/* global html, button, tr, address, ask, showFailure, Draft, Finder, Checking, Authoring, ClassTable */

/** @param {HTMLElement} main */
async function start(main) {
  const listing = await ask('/files');
  const draft = await Draft.load(listing.root);
  const checking = new Checking(draft);
  const table = new ClassTable(draft);
  const finder = new Finder((id) => {
    checking.problemChanged(id);
    document.title = `${id} · upsolve`;
    if (!authoring.element.hidden) openTab(0);
  });
  const authoring = new Authoring(draft, (id) => finder.choose(id));

  const tabs = [checking, authoring, table];
  const buttons = [tr("My program"), tr("New problem"), tr("Class")]
    .map((text, index) => button(`tab-${index}`, text, () => openTab(index)));
  /** @param {number} chosen */
  function openTab(chosen) {
    tabs.forEach((tab, index) => {
      tab.element.hidden = index !== chosen;
      buttons[index].setAttribute('aria-pressed', String(index === chosen));
    });
    finder.element.hidden = tabs[chosen] === authoring;
    checking.editor.mirror.refresh();
    authoring.refresh();
  }

  /** @param {{programs: string[], folders: string[]}} found */
  const offer = ({ programs, folders }) => {
    checking.offerFiles(programs);
    table.offerFolders(folders);
  };
  offer(listing);
  for (const list of [checking.files, table.folders]) {
    for (const event of ['focus', 'pointerenter']) {
      list.addEventListener(event, () => ask('/files').then(offer, () => {}));
    }
  }

  const [lang, name] = document.documentElement.lang === 'ko' ? ['en', 'English'] : ['ko', '한국어'];
  const otherLanguage = html('a', { href: address('/', { lang }), lang }, name);
  main.append(html('header', {}, html('h1', {}, 'upsolve'), html('nav', {}, ...buttons), otherLanguage),
    finder.element, ...tabs.map((tab) => tab.element));
  openTab(0);
  if (draft.typed.problem) finder.choose(draft.typed.problem);
  else checking.problemChanged('');
  finder.followArrivals();
}

const failureToStart = html('p', { class: 'failure' });
document.body.append(failureToStart);
showFailure(failureToStart, () => start(document.getElementsByTagName('main')[0]));
